// Package trace builds the model of a package by running its functions on
// abstract values.
//
// Each function that can be called from outside is run with unknown arguments.
// Calls are followed into the sketches of the package and of its imports, so
// constants prune branches and interfaces are bound by the values that flow
// into them. A call that the catalog lists is given the catalog's meaning, and
// each effect is recorded with the policies around it.
//
// What a retry does is found by trial. Once a loop, a recursion or a library's
// retry has been run, it is run again from the same state with one of its
// effects ending in a chosen way: a success, a timeout, a 503. Whether the
// effect is reached a second time, and with what, tells a retry from its
// look-alikes and answers every question that the rules ask of it.
package trace

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// The limits that keep the cost in step with the code. A function that they
// cut off is run by itself afterwards, so that every body is read.
const (
	// maxDepth is the number of nested calls that are followed.
	maxDepth = 20
	// maxDescents is the number of handlers, readers and contexts inside one another.
	maxDescents = 64
	// These count instructions: for one outermost function, for all its
	// trials, for one trial, and for one function that is run for what it stores.
	rootBudget   = 50_000
	trialsBudget = 400_000
	trialBudget  = 60_000
	setupBudget  = 5_000
	// These are for a function that shows no effect of its own, until one is
	// found behind it, and for such a method that is run for what it stores.
	openBudget = 4_000
	idleBudget = 400
	// A server has so many for each handler, and for all of them.
	handlerBudget = 5_000
	serverBudget  = 400_000
	// One call into another package is followed for so many.
	awayBudget = 5_000
	// A dependency is followed only as far as an SDK needs to reach its client:
	// for so many instructions, and through so many packages.
	dependencyBudget   = 2_000
	dependencyPackages = 2
)

// Package returns the model of a package. If only is not nil, no other function is run as an outermost one.
func Package(prog *summary.Program, cfg *config.Config, only map[*sketch.Func]bool) *model.Package {
	m := &machine{
		prog: prog, cfg: cfg, out: new(model.Package),
		births: map[flow.Time]*model.Place{}, entered: map[*sketch.Func]bool{}, followed: map[uint64]bool{}, callees: map[*sketch.Signature]*callee{},
		hints: map[string]flow.Bits{}, keyNames: map[string]catalog.KeyStrength{}, statements: map[string]safety.Statement{},
		answers: map[uint64]*model.Repeat{}, denials: map[uint64]int{}, uncounted: map[uint64]int{}, chores: map[uint64]int{}, batches: map[*sketch.Block]map[int32]bool{},
		readers: map[string]bool{}, large: map[*sketch.Func]bool{}, errands: map[uint64]int{},
		routines: map[*sketch.Func][]*detour{}, clients: map[model.Site]*model.Client{}, bounded: map[model.Site]bool{},
		globals: map[string]*flow.Value{}, fields: map[string]*flow.Value{},
		quotations: map[quotation]*flow.Value{}, setups: map[string]*setup{}, settings: map[string]*flow.Value{},
	}
	m.run = new(run)
	m.learnSettings()
	for _, fn := range roots(prog) {
		if (only == nil || only[fn]) && (isEntry(fn) || !m.entered[fn] || mayBeHelper(fn)) {
			m.explore(fn)
		}
	}
	for _, fn := range prog.Funcs {
		// A large table of functions is not followed, so nothing may have led to them.
		if fn.Variable != "" && fn.Reach == sketch.Active && strings.Count(fn.Symbol, "$") == 1 && !m.entered[fn.Func] && (only == nil || only[fn.Func]) {
			m.explore(fn.Func)
		}
	}
	m.settleClients()
	// Of several calls that show one fault, a rule names the first: the package's own, if it has one.
	remoteness := func(c *model.Call) int {
		if c.Probe || c.Sent.Func.Dependency {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(m.out.Calls, func(a, b *model.Call) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	return m.out
}

// roots returns the functions worth running: first those that can be called
// from outside, then those that nothing names, and then the rest.
func roots(prog *summary.Program) []*sketch.Func {
	named := map[string]bool{}
	var funcs []*sketch.Func
	for _, fn := range prog.Funcs {
		for i := range fn.Instrs {
			if in := &fn.Instrs[i]; in.Sig != nil && in.Sig.Name != fn.Sig.Name {
				named[in.Sig.Name] = true
			}
		}
		if (fn.Reach != sketch.Inert || wires(prog, fn.Func)) && !fn.IsLiteral() {
			funcs = append(funcs, fn.Func)
		}
	}
	rank := func(fn *sketch.Func) int {
		switch {
		case isEntry(fn):
			return 0
		case !named[fn.Sig.Name]:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(funcs, func(a, b *sketch.Func) int { return cmp.Compare(rank(a), rank(b)) })
	return funcs
}

func isEntry(fn *sketch.Func) bool {
	return token.IsExported(fn.Sig.Name) || fn.Sig.Recv == "" && (fn.Sig.Name == "main" || fn.Sig.Name == "init")
}

// mayBeHelper reports whether a function has a loop and takes a function. It
// is run by itself to show whether it retries.
func mayBeHelper(fn *sketch.Func) bool {
	return fn.Reach == sketch.Open && fn.Sig.TakesFunc() && fn.HasLoop()
}

// explore runs one outermost function, and then whatever it has left for others to call.
func (m *machine) explore(fn *sketch.Func) {
	m.run = &run{
		budget: rootBudget, detours: map[*model.Place]*detour{}, recorded: map[*model.Place]*model.Call{}, standIns: map[*model.Place]bool{},
		served: map[*origin]bool{}, serving: map[*origin]bool{}, answered: map[flow.Time]*model.Call{},
	}
	if fn.Reach != sketch.Active {
		m.budget = openBudget
	}
	first, root := len(m.out.Calls), &model.Frame{Func: fn}
	results := m.runRoot(root)
	for _, v := range results {
		if m.escape(v); v.Kind == flow.Record {
			m.noteBuilt(m.newObject(v))
		}
	}
	m.serveRouters(root, results)
	m.callMethods(results)
	m.callWrapped(results)
	for i := 0; i < len(m.closures); i++ {
		if c := m.closures[i]; !c.called && m.own(c.made) {
			m.escape(c.value)
			m.later(func() {
				if c.made.Func.Reach == sketch.Active && m.budget < m.steps+handlerBudget {
					m.extend() // one function may declare all the commands of a program
					m.tried = min(m.tried, trialsBudget-trialBudget)
				}
				m.callback(c.made, c.value)
			})
		}
	}
	m.judgeStripped()
	m.probeClients()
	m.judgeGuards(root, m.out.Calls[first:])

	m.discard(first, func(c *model.Call) bool {
		return !c.Seen() && c.Lost == nil && len(c.Retries()) == 0 && !slices.ContainsFunc(c.Stack, func(l model.Layer) bool { return l.Form == model.Callback })
	})
	for _, c := range m.out.Calls[first:] {
		c.Stack = slices.DeleteFunc(c.Stack, func(l model.Layer) bool { return l.Kind == "" })
		slices.SortStableFunc(c.Stack, func(a, b model.Layer) int { return cmp.Compare(a.Start, b.Start) })
	}
	if m.cut && !slices.Contains(m.out.Limited, fn.Decl()) {
		m.out.Limited = append(m.out.Limited, fn.Decl())
	}
}

// runRoot runs a function with unknown arguments. If it never returns, the
// state is left as it last was.
func (m *machine) runRoot(root *model.Frame) []*flow.Value {
	args := make([]*flow.Value, len(root.Func.Sig.Params))
	for i, param := range root.Func.Sig.Params {
		if args[i] = m.input(); i > 0 || root.Func.Sig.Recv == "" {
			args[i].Bits |= flow.Argument
		}
		args[i] = m.named(args[i], param.Name)
	}
	results := m.enter(root, nil, args)
	m.dead, m.guard, m.gates = false, nil, nil
	return results
}

// later runs code that something else will call, any number of times.
func (m *machine) later(f func()) {
	m.aside(func() {
		m.surroundings, m.gates = surroundings{repeated: m.tick(), parted: m.now}, nil
		f()
	})
}
