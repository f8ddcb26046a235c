package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// The exported methods of another package's value count as called, and only
// the package that builds the value knows what it has put inside.

// wires reports whether a function puts a value whose methods use a client or a policy into an interface, and returns something.
func wires(prog *summary.Program, fn *sketch.Func) bool {
	isActive := func(method string) bool {
		body := prog.Lookup(method)
		return body.Func != nil && body.Func.Reach == sketch.Active
	}
	return isEntry(fn) && len(fn.Sig.Results) > 0 && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		return in.Op == sketch.Box && in.Name != "" && slices.ContainsFunc(prog.Lookup(in.Name).Methods, isActive)
	})
}

// An assembly is a value that another package has built for this one.
type assembly struct {
	*flow.Value
	// hasPolicy says that its constructor was given a library's retry.
	hasPolicy bool
}

func (m *machine) isRetryPolicy(v *flow.Value) bool {
	t := catalog.FindType(m.load(v).Type)
	return t != nil && slices.Contains(t.Layers, catalog.Retries) && !t.Retry.Implicit
}

// noteAssembled is told of what a function of another package returns.
func (m *machine) noteAssembled(c *call, fn *sketch.Func, results []*flow.Value) {
	if m.recording() && !m.replaying && m.own(c.at) && !fn.Dependency && fn.Package != m.prog.Path && len(results) > 0 && fn.Sig.Results[0].Equipped {
		m.assembled = append(m.assembled, assembly{results[0], slices.ContainsFunc(c.args, m.isRetryPolicy)})
	}
}

// callMethods calls those methods. Of a value that the outermost function returns with something of this
// package inside, it calls all. Of one that it gives a retry policy or a third package's service, it calls those that retry.
func (m *machine) callMethods(results []*flow.Value) {
	assembled := m.assembled
	for _, v := range results {
		m.callSome(v, m.isWired, func(fn *sketch.Func) bool {
			return fn.Reach == sketch.Active || fn.Reach == sketch.Open && fn.HasLoop()
		})
	}
	for _, v := range assembled {
		pkg := packageOf(m.load(v.Value).Type)
		m.callSome(v.Value, func(field flow.Part) bool { return v.hasPolicy || isService(field.Value, pkg) }, func(fn *sketch.Func) bool { return m.startsRetry(fn, 2) })
	}
}

// callWrapped calls a function that the outermost one returns, if another package's middleware has put it around one of this package.
func (m *machine) callWrapped(results []*flow.Value) {
	waits := func(c *closure) bool { return !c.called && m.own(c.made) }
	for _, v := range results {
		if c, ok := v.Entity.(*closure); ok && !c.called && !m.own(c.made) && !c.made.Setup && !c.made.Func.Dependency && slices.ContainsFunc(m.closures, waits) {
			m.later(func() { m.callback(c.made.Chain()[0], v) })
		}
	}
}

func (m *machine) callSome(values *flow.Value, wired func(flow.Part) bool, wanted func(*sketch.Func) bool) {
	for _, v := range values.Present() {
		content := m.load(v)
		built := originOf(content).at
		if built == nil || built.Setup || packageOf(content.Type) == m.prog.Path || !slices.ContainsFunc(content.Parts, wired) {
			continue
		}
		for !m.own(built) {
			built = built.Caller
		}
		for _, symbol := range m.prog.Lookup(content.Type).Methods {
			if fn := m.prog.Lookup(symbol).Func; fn != nil && isEntry(fn) && wanted(fn) {
				m.later(func() {
					m.extend()
					m.callFunc(&call{at: built, sig: fn.Sig, args: m.arguments(fn.Sig, v)})
				})
			}
		}
	}
}

// isWired reports whether a field holds something that this package has built.
func (m *machine) isWired(field flow.Part) bool {
	return slices.ContainsFunc(field.Value.Present(), func(v *flow.Value) bool { return m.own(originOf(m.load(v)).at) })
}

// isService reports whether a value is an interface that holds a type from outside a package and outside the catalog,
// or a struct that holds one.
func isService(v *flow.Value, pkg string) bool {
	if v.Kind == flow.Record {
		return slices.ContainsFunc(v.Parts, func(field flow.Part) bool { return isService(field.Value, pkg) })
	}
	return v.Kind == flow.Pointer && v.Type != "" && packageOf(v.Type) != pkg && !catalog.Covers(packageOf(v.Type))
}

// startsRetry reports whether a function, or a helper up to some depth below it,
// hands a literal to a library's policy or to a function that loops.
func (m *machine) startsRetry(fn *sketch.Func, depth int) bool {
	return slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		if in.Op != sketch.Call && in.Op != sketch.Invoke {
			return false
		}
		to := m.calleeOf(in.Sig)
		if to.fn == nil {
			return to.entry != nil && to.entry.Run.Kind != catalog.NoSource
		}
		near := to.fn.Package == fn.Package || to.fn.Sig.TakesFunc()
		return mayBeHelper(to.fn) && to.fn.Sig.Fails() || depth > 0 && near && to.fn.Reach == sketch.Active && m.startsRetry(to.fn, depth-1)
	})
}
