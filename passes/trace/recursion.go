package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// recursion returns the running frame that a call would enter again. A
// function that is reached again through a callback or an interface, with
// another function or receiver, is a second layer and not a recursion.
func (m *machine) recursion(c *call, fn *sketch.Func) *frame {
	const maxLayers = 4
	layers, indirect := 0, c.made != nil
	for f := m.frame; f != nil; f = f.caller {
		if f.Func == fn {
			if layers++; !indirect || layers == maxLayers || !f.differs(c) {
				return f
			}
		}
		indirect = indirect || f.Made != nil
	}
	return nil
}

// mayRetryItself reports whether a function of this package can fail and calls itself, and has no loop as the walk of a tree does.
func (m *machine) mayRetryItself(fn *sketch.Func) bool {
	return fn.Reach == sketch.Active && fn.Package == m.prog.Path && fn.Sig.Fails() && slices.Contains(m.prog.Callers(fn), fn) && !fn.HasLoop()
}

// differs reports whether a call passes other functions or another receiver than f was given.
func (f *frame) differs(c *call) bool {
	if c.closure != nil && f.Func.IsLiteral() {
		return c.closure != f.closure
	}
	for i, arg := range c.args[:min(len(c.args), len(f.Func.Sig.Params))] {
		isReceiver := i == 0 && c.sig.Recv != "" && arg.Kind != flow.Unknown
		if (isReceiver || f.Func.Sig.Params[i].Type.Kind == sketch.KindFunc) && arg.ID != f.regs[i].ID {
			return true
		}
	}
	return false
}

// recurse stands in for a call of a function that is already running.
func (m *machine) recurse(c *call, active *frame) *flow.Value {
	const maxSites = 8
	t, site := m.trial, c.at.Via(active.Depth)
	m.noteReuse(active.Frame)
	switch {
	case !active.isRepeatedBy(c) || m.walksOn(c, active):
		// The function is used for another job, such as a login.
		marks := flow.Marks{Bits: flow.Input | flow.Answer, Answered: m.tick()}
		if t != nil {
			t.saw(m, &sighting{at: c.at, time: marks.Answered, guard: m.guard})
		}
		return m.results(c.sig, marks, nil, nil)
	case t == nil:
		if !slices.Contains(active.recursions, site) && len(active.recursions) < maxSites {
			active.recursions = append(active.recursions, site)
		}
		return m.results(c.sig, flow.Marks{Bits: flow.Input}, nil, nil)
	case t.frame == active && t.policy.Form == model.Recursion:
		if site == t.policy.At || t.outcome == catalog.Success && m.alarmed > 0 { // a periodic job has a timer for either outcome
			t.again = join(t.again, m.here(c.args...))
		}
	case !active.second && m.hit:
		// Under another retry, one more level stands for all the rest.
		f := m.newFrame(active.Frame, m.widened(active.regs[:len(c.args)], c.args, flow.Marks{Bits: flow.Volatile}))
		f.closure, f.second = active.closure, true
		return m.tuple(m.resume(m.body(f)))
	}
	m.drop()
	return flow.Nil
}

// walksOn reports whether a helper on the way back to a running function takes the items of a list in turn.
func (m *machine) walksOn(c *call, active *frame) bool {
	for f, at := m.frame, c.at; f != active && at != nil && at.Frame == f.Frame; f, at = f.caller, at.Caller {
		if m.isForItem(f, at.Index) {
			return true
		}
	}
	return false
}

// isRepeatedBy reports whether a recursive call may do f's job again: f makes
// it itself, a timer does, or a helper does with the strings that f was given. A function
// that calls itself in a loop walks a tree.
func (f *frame) isRepeatedBy(c *call) bool {
	helpers := slices.DeleteFunc(slices.Clone(c.at.Chain()[min(f.Depth, c.at.Depth):]), func(at *model.Place) bool { return at.Func.Decl() == f.Func.Decl() })
	if len(f.loops) > 0 || len(helpers) > 2 {
		return false
	}
	same := c.at.Frame == f.Frame || c.at.Func.Decl() == f.Func.Decl()
	for i, param := range f.Func.Sig.Params[:min(len(c.args), len(f.Func.Sig.Params))] {
		if !same && param.Type.Kind == sketch.KindString && c.args[i].ID != f.regs[i].ID {
			return false
		}
	}
	forwards := c.in != nil && !slices.ContainsFunc(c.in.Args, func(arg int32) bool { return arg < 0 || c.at.Func.Instrs[arg].Op != sketch.Param })
	return same || forwards || c.in == nil && len(c.args) <= 1 || len(c.args) > 1 && c.args[1].ID == f.regs[1].ID
}

// changesMode reports whether a recursion has turned over a flag that its function
// reads before it sends an effect. A flag that it reads only afterwards is a cap.
func changesMode(call *model.Place, effect *model.Call, one, two *round) bool {
	instrs := call.Func.Instrs
	before := instrs[:effect.At.Via(call.Depth).Index]
	for i, param := range call.Func.Sig.Params[:min(len(call.Func.Sig.Params), len(two.entry.values))] {
		reads := func(in sketch.Instr) bool { return slices.Contains(in.Args, int32(i)) }
		if param.Type.Kind == sketch.KindBool && one.entry.values[i].ID != two.entry.values[i].ID && slices.ContainsFunc(before, reads) {
			return true
		}
	}
	return false
}

// narrows reports whether a call is given less than its function was: a path's
// parent, or part of a name. It then has another target.
func (m *machine) narrows(call *model.Place) bool {
	return slices.ContainsFunc(call.Func.Sources(call.Instr()), func(i int32) bool { return m.shortens(call.Func, &call.Func.Instrs[i], 2) })
}

// shortens reports whether an instruction makes a name shorter, itself or through short helpers up to some depth.
func (m *machine) shortens(fn *sketch.Func, in *sketch.Instr, depth int) bool {
	if in.Op != sketch.Call {
		return m.cutsNames(fn.Instrs, in)
	}
	if helper := m.calleeOf(in.Sig).fn; helper != nil && depth > 0 && in.Type.Kind == sketch.KindString && isShort(helper) {
		for i := range helper.Instrs {
			if m.shortens(helper, &helper.Instrs[i], depth-1) {
				return true
			}
		}
	}
	return catalog.Matches(catalog.Parents, in.Sig.Symbol())
}

// cutsNames reports whether an instruction takes part of a string, or of a list that is joined into one.
func (m *machine) cutsNames(instrs []sketch.Instr, in *sketch.Instr) bool {
	isCut := in.Op == sketch.Slice && slices.ContainsFunc(in.Args[1:], isGiven)
	return isCut && (in.Type.Kind == sketch.KindString || slices.ContainsFunc(instrs, func(join sketch.Instr) bool {
		return join.Op == sketch.Call && m.behind(&join).Sig.Name == "Join" && len(join.Args) > 0 && join.Args[0] >= 0 && &instrs[join.Args[0]] == in
	}))
}

// examineRecursion tries each place where a function calls itself as a retry.
func (m *machine) examineRecursion(f *frame, entry *path, start flow.Time, calls []*model.Call) {
	if m.prompts(f.Func.Instrs) {
		return
	}
	for _, site := range f.recursions {
		if m.narrows(site) {
			continue
		}
		policy := &model.Policy{Kind: catalog.Retries, Form: model.Recursion, At: site, Start: start, Chosen: true, HasContext: m.hasContext(f)}
		m.examine(&subject{policy: policy, frame: f, entry: entry, round: func(entry *path) (*path, []exit) {
			t := m.trial
			t.frame, t.again, t.returns = m.newFrame(f.Frame, m.resume(entry)), nil, nil
			t.frame.closure = f.closure
			m.body(t.frame)
			return t.again, append(t.returns, t.current().fatal...)
		}}, calls)
	}
}
