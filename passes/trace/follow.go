package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// follow runs a call in the callee's sketch, where that is worth the cost.
func (m *machine) follow(c *call, to *callee) *flow.Value {
	fn := to.fn
	if active := m.recursion(c, fn); active != nil {
		return m.recurse(c, active)
	}
	switch onTrial := m.trial != nil && m.trial.target.Under(c.at); {
	case onTrial, isOption(fn):
	case m.trial != nil && m.isDetour(c, fn):
		return m.skipDetour(c)
	case m.isAside(c, fn), fn.Dependency && m.isDeep(c, fn), m.isFarAway(c, fn):
		return m.opaque(c, to)
	case c.at.Depth >= maxDepth || m.steps > m.budget:
		m.cut = m.cut || fn.Reach == sketch.Active && !fn.Dependency
		return m.opaque(c, to)
	}
	if onlyLogs(to) && (m.trial == nil || !m.changesArgument(fn, 0)) {
		return flow.Nil
	}
	if m.recording() && m.isRoutine(c, fn) {
		m.detours[c.at] = m.routines[fn][0]
		return m.results(c.sig, flow.Marks{Bits: flow.Input | flow.Answer, Answered: m.tick()}, nil, nil)
	}
	if familiar := m.isFamiliar(c, fn); familiar || m.isIdle(c, fn) {
		m.touchSocket(c, 0, false)
		m.passOver(fn)
		if familiar {
			m.escape(m.newList(c.args...))
		}
		marks := m.scan(c.args...).Plus(flow.Marks{Bits: flow.Input})
		if fn.Reach != sketch.Inert || fn.Generates {
			marks.Bits |= flow.Hidden
		}
		if m.trial != nil && m.trial.late {
			marks.Bits |= flow.Volatile // it may read what earlier rounds have changed
		}
		return m.results(c.sig, marks, nil, nil)
	}
	args := slices.Clone(c.args)
	for i, param := range fn.Sig.Params[:min(len(args), len(fn.Sig.Params))] {
		args[i] = m.named(args[i], param.Name)
	}
	if fn.Dependency && !c.at.Func.Dependency {
		defer func(outer int) { m.abroad = outer }(m.abroad)
		m.abroad = m.steps
		if m.recording() {
			defer func(outer flow.Bits) { m.asked = outer }(m.asked)
			m.asked = m.scan(args[min(1, len(args)):]...).Bits
		}
	}
	if fn.Package != m.prog.Path && m.own(c.at) {
		defer func(outer int) { m.away = outer }(m.away)
		m.away = m.steps
	}
	steps, first, before := m.steps, len(m.out.Calls), m.state
	results := m.enter(c.at.Enter(fn, c.made), c.closure, args)
	if m.dead && m.trial == nil && isMeantToReturn(fn) {
		m.state = before // it has been misread, which must not hide the rest of its caller
		return m.results(c.sig, flow.Marks{Bits: flow.Input | flow.Hidden}, nil, nil)
	}
	m.noteAssembled(c, fn, results)
	if m.recording() && m.steps-steps > costlyCall && m.detours[c.at] == nil {
		m.detours[c.at] = &detour{calls: slices.Clone(m.out.Calls[first:])}
		if m.steps-steps > largeCall && len(m.out.Calls) > first {
			m.large[fn] = true
		}
		if to.renews && isLogin(c.at, m.detours[c.at], m.routines[fn]) {
			m.routines[fn] = append(m.routines[fn], m.detours[c.at])
		}
	}
	return m.tuple(results)
}

// isMeantToReturn reports whether a function gives results, and is more than a short test of its arguments.
func isMeantToReturn(fn *sketch.Func) bool {
	return len(fn.Sig.Results) > 0 && !isShort(fn) && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.Return })
}

// isOption reports whether a function is a short literal that sets something in
// its one argument, or only makes one. To pass over it would leave a default standing.
func isOption(fn *sketch.Func) bool {
	params, results := fn.Sig.Params, fn.Sig.Results
	sets := fn.Reach == sketch.Inert && len(params) == 1 && params[0].Type.Kind == sketch.KindPointer && fn.IsLiteral()
	makes := len(results) == 1 && results[0].Kind == sketch.KindFunc && len(fn.Blocks) == 1 && fn.Reach != sketch.Active
	return (sets || makes) && isShort(fn)
}

// onlyLogs reports whether a function is named for logging, and shows no sign of doing more.
func onlyLogs(to *callee) bool {
	fn := to.fn
	return to.habits&catalog.Logs != 0 && len(fn.Sig.Results) == 0 && fn.Reach != sketch.Active &&
		!fn.Sig.TakesFunc() && !catalog.Compound.In(fn.Sig.Name)
}

// tuple returns the results of a function as one value.
func (m *machine) tuple(results []*flow.Value) *flow.Value {
	if len(results) == 0 {
		return flow.Nil
	}
	return flow.NewTuple(results...)
}

// enter runs a function in a new frame and returns its results.
func (m *machine) enter(at *model.Frame, from *closure, args []*flow.Value) []*flow.Value {
	f := m.newFrame(at, args)
	f.closure = from
	entry, first, start, around := m.here(args...), len(m.out.Calls), m.tick(), m.surroundings
	m.policed = m.policed || m.mayRetryItself(at.Func)
	m.thorough = m.thorough || isDetachingHandler(at.Func)
	ends, steps, tried := m.ends, m.steps, m.tried
	returned := m.body(f)
	// One that has only had what others left of a budget is still to be run by itself.
	wasRead, wasTried := m.steps <= m.budget || m.steps-steps > rootBudget/2, m.adjourned < start || m.tried-tried > trialsBudget/2
	if m.recording() && (wasRead && wasTried || at.Caller == nil) {
		m.entered[at.Func] = true
	}
	m.rejoin(entry, returned, ends)
	m.surroundings = around
	if len(f.recursions) > 0 && m.recording() {
		m.examineRecursion(f, entry, start, m.out.Calls[first:])
	}
	if f.impatience != nil {
		m.findHedges(f.impatience, start, m.out.Calls[first:])
	}
	results := m.resume(returned)
	if len(m.gates) > 0 && !isShort(at.Func) {
		m.spendPermits(start)
	}
	for i, v := range results {
		if v == nil {
			results[i] = flow.Nil
		}
	}
	return results
}
