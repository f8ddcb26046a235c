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
	case onTrial:
	case m.trial != nil && m.isDetour(c, fn):
		return m.skipDetour(c)
	case m.isAside(c, fn), fn.Dependency && m.isDeep(c, fn), m.isFarAway(c, fn):
		return m.opaque(c, to)
	case c.at.Depth >= maxDepth || m.steps > m.budget:
		m.cut = m.cut || fn.Reach == sketch.Active && !fn.Dependency
		return m.opaque(c, to)
	}
	if to.habits&catalog.Logs != 0 && len(fn.Sig.Results) == 0 && fn.Reach != sketch.Active && !slices.ContainsFunc(fn.Sig.Params, isFunc) && !catalog.Compound.In(fn.Sig.Name) {
		return flow.Nil
	}
	if m.recording() && m.isRoutine(c, fn) {
		m.detours[c.at] = m.routines[fn][0]
		return m.results(c.sig, flow.Marks{Bits: flow.Input | flow.Answer, Answered: m.tick()}, nil, nil)
	}
	if familiar := m.isFamiliar(c, fn); familiar || m.isIdle(c, fn) {
		m.touchSocket(c, 0, false)
		if familiar {
			m.escape(m.newList(c.args...))
		}
		marks := m.scan(c.args...).Plus(flow.Marks{Bits: flow.Input})
		if fn.Reach != sketch.Inert || fn.Generates {
			marks.Bits |= flow.Hidden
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
	steps, first := m.steps, len(m.out.Calls)
	results := m.enter(c.at.Enter(fn, c.made), c.closure, args)
	if m.recording() && m.steps-steps > costlyCall && m.detours[c.at] == nil {
		m.detours[c.at] = &detour{calls: slices.Clone(m.out.Calls[first:])}
		if m.steps-steps > largeCall && len(m.out.Calls) > first {
			m.large[fn] = true
		}
		if to.renews {
			m.routines[fn] = append(m.routines[fn], m.detours[c.at])
		}
	}
	return m.tuple(results)
}

func isFunc(v sketch.Var) bool { return v.Type.Kind == sketch.KindFunc }

// isDeep reports whether a call leads further into dependencies than is worth following.
func (m *machine) isDeep(c *call, fn *sketch.Func) bool {
	if !c.at.Func.Dependency || slices.ContainsFunc(c.args, m.leadsHome) {
		return false
	}
	packages := 1
	for f, pkg := m.frame, fn.Package; f != nil && f.Func.Dependency; f, pkg = f.caller, f.Func.Package {
		if f.Func.Package != pkg {
			packages++
		}
	}
	return packages > dependencyPackages || m.steps-m.abroad > dependencyBudget
}

// isFarAway reports whether a call in another package comes after more of that
// than this one need see. The other package's own analysis reads all of it.
func (m *machine) isFarAway(c *call, fn *sketch.Func) bool {
	return m.setup == nil && m.steps-m.away > awayBudget && !m.own(c.at) && fn.Package != m.prog.Path && !slices.ContainsFunc(c.args, m.leadsHome)
}

// leadsHome reports whether a value is one of the user's functions, or the failure on trial.
func (m *machine) leadsHome(v *flow.Value) bool {
	c, ok := v.Entity.(*closure)
	return ok && !c.made.Func.Dependency || v.Kind == flow.Special && v.Has(flow.Tried)
}

// tuple returns the results of a function as one value.
func (m *machine) tuple(results []*flow.Value) *flow.Value {
	if len(results) == 0 {
		return flow.Nil
	}
	return flow.NewTuple(results...)
}

// isAside reports whether a call leads too far into code that uses no client or policy.
func (m *machine) isAside(c *call, fn *sketch.Func) bool {
	if fn.Reach == sketch.Active || fn.IsLiteral() && c.closure != nil && c.closure.scope.Func.Reach == sketch.Active {
		return false
	}
	depth := 0
	for f := m.frame; f != nil && f.Func.Reach != sketch.Active && f.caller != nil; f = f.caller {
		depth++
	}
	limit := 3
	switch {
	case slices.ContainsFunc(c.args, m.leadsOn):
		limit = 8
	case fn.Dependency:
		limit = 1
	case fn.Reach == sketch.Open && m.policed:
		limit = 5
	}
	return depth >= limit
}

// leadsOn reports whether a value can bring an effect or an outcome to the code that it is passed to.
func (m *machine) leadsOn(v *flow.Value) bool {
	return slices.ContainsFunc(v.Alternatives(), func(alt *flow.Value) bool {
		if c, ok := alt.Entity.(*closure); ok {
			fn := m.calleeOf(c.sig).fn
			return fn == nil || fn.Reach == sketch.Active || !fn.Dependency
		}
		return alt.Kind == flow.Special && alt.Has(flow.Tried)
	})
}

// isIdle reports whether following a call could add nothing to the model.
func (m *machine) isIdle(c *call, fn *sketch.Func) bool {
	if fn.IsLiteral() || fn.Decl() == "init" {
		return false
	}
	unused := len(fn.Sig.Results) == 0 || c.in != nil && c.in.Flags&sketch.Unused != 0
	if fn.Reach == sketch.Inert {
		// A setter may be what moves a request on to the next page.
		sets := unused && len(c.args) > 1 && isShort(fn) && slices.ContainsFunc(c.args[1:], isProgress)
		// And a short method may be what picks the next server.
		sets = sets || unused && m.trial != nil && m.hit && isShort(fn) && m.calleeOf(fn.Sig).habits&catalog.Advances != 0
		return !sets && !slices.ContainsFunc(c.args, m.isTracked) && (unused || !isRevealing(fn))
	}
	if m.setup != nil {
		return !m.configuring && !m.mayEquip(c, fn, unused)
	}
	if m.policed || len(m.gates) > 0 || m.trial != nil || !unused && slices.ContainsFunc(fn.Sig.Results, isRich) {
		return false
	}
	// With nothing around it and nothing new in its arguments, a function does
	// what it did before, or what it does when its own package is analysed.
	shape := flow.Hash(fn.Symbol)
	plain := true
	for i, arg := range c.args {
		isKey := arg.Keys != nil || i < len(fn.Sig.Params) && m.keyStrength(fn.Sig.Params[i].Name) == catalog.SureKey
		if arg.Kind != flow.Unknown || isKey || arg.Born > 0 || m.mem.Get(arg.ID) != nil {
			plain, shape = false, flow.Mix(shape, arg.ID)
		}
	}
	if plain && fn.Package != m.prog.Path && m.sending == nil {
		return true
	}
	if m.sending != nil || len(m.timeouts) > 0 {
		return false
	}
	idle := m.followed[shape]
	m.followed[shape] = true
	return idle
}

// isEquipment reports whether a value is a function, or points to a struct that is in sight.
func (m *machine) isEquipment(v *flow.Value) bool {
	switch v.Kind {
	case flow.Choice:
		return slices.ContainsFunc(v.Parts, func(p flow.Part) bool { return m.isEquipment(p.Value) })
	case flow.Pointer, flow.Address:
		content := m.load(v)
		return content.Kind == flow.Record && content.Type != ""
	}
	_, isFunc := v.Entity.(*closure)
	return isFunc
}

// isTracked reports whether a value is more than plain data, or is something in sight that a callee may change.
func (m *machine) isTracked(v *flow.Value) bool {
	switch v.Kind {
	case flow.Choice:
		return slices.ContainsFunc(v.Parts, func(p flow.Part) bool { return m.isTracked(p.Value) })
	case flow.Pointer:
		size, _ := m.load(v).Slot(length)
		return size == nil || slices.ContainsFunc(m.load(v).Parts, func(p flow.Part) bool { return p.Value.Kind == flow.Special || p.Value.Kind == flow.Pointer })
	case flow.Address:
		return v.Base.Kind != flow.Unknown && m.isTracked(v.Base)
	case flow.Record:
		return catalog.FindType(v.Type) != nil || v.Has(flow.Tried)
	}
	return v.Kind == flow.Special || v.Has(flow.Tried) || m.mem.Get(v.ID) != nil || socketOf(v) != nil
}

// isProgress reports whether a value belongs to another item or round, or comes from the reply on trial.
func isProgress(v *flow.Value) bool { return v.Moved > 0 || v.Has(flow.Tried) && v.Has(flow.Answer) }

func isShort(fn *sketch.Func) bool {
	const short = 60
	return len(fn.Instrs) <= short && !slices.ContainsFunc(fn.Blocks, func(b sketch.Block) bool { return b.LoopEnd > 0 })
}

// isRevealing reports whether the result of a function that only computes may
// be worth knowing: a client, a key, a wait, or a short piece of a URL or a test.
func isRevealing(fn *sketch.Func) bool {
	return isShort(fn) || slices.ContainsFunc(fn.Sig.Results, func(t sketch.Type) bool {
		return t.Equipped || t.Kind == sketch.KindDuration || t.Kind == sketch.KindContext || fn.Generates && t.Kind != sketch.KindError ||
			t.Kind == sketch.KindError && len(fn.Sig.Results) == 1 && slices.ContainsFunc(fn.Sig.Params, isError)
	})
}

// isRich reports whether a result may be a client, a policy, a context or a key.
func isRich(t sketch.Type) bool {
	return t.Equipped && t.Name != "net/http.Response" || t.Kind == sketch.KindString || t.Kind == sketch.KindDuration || t.Kind == sketch.KindContext
}

// enter runs a function in a new frame and returns its results.
func (m *machine) enter(at *model.Frame, from *closure, args []*flow.Value) []*flow.Value {
	if m.recording() {
		m.entered[at.Func] = true
	}
	f := m.newFrame(at, args)
	f.closure = from
	entry, first, start, around := m.here(args...), len(m.out.Calls), m.tick(), m.surroundings
	returned := m.body(f)
	m.surroundings = around
	if len(f.recursions) > 0 && m.recording() {
		m.examineRecursion(f, entry, start, m.out.Calls[first:])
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
	t, site := m.trial, c.at.Chain()[min(active.Depth, c.at.Depth)]
	switch {
	case !active.isRepeatedBy(c):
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
		if site == t.policy.At {
			t.again = join(t.again, m.here(c.args...))
		}
	case !active.second && m.hit:
		// Under another retry, one more level stands for all the rest.
		f := m.newFrame(active.Frame, m.widened(active.regs[:len(c.args)], c.args, flow.Marks{Bits: flow.Volatile}))
		f.closure, f.second = active.closure, true
		return m.tuple(m.resume(m.body(f)))
	}
	m.dead = true
	return flow.Nil
}

// isRepeatedBy reports whether a recursive call may do f's job again: f makes
// it itself, or a helper does with the strings that f was given. A function
// that calls itself in a loop walks a tree.
func (f *frame) isRepeatedBy(c *call) bool {
	if len(f.loops) > 0 || c.at.Depth > f.Depth+2 {
		return false
	}
	same := c.at.Frame == f.Frame || c.at.Func.Decl() == f.Func.Decl()
	for i, param := range f.Func.Sig.Params[:min(len(c.args), len(f.Func.Sig.Params))] {
		if !same && param.Type.Kind == sketch.KindString && c.args[i].ID != f.regs[i].ID {
			return false
		}
	}
	return same || len(c.args) > 1 && c.args[1].ID == f.regs[1].ID
}

// examineRecursion tries each place where a function calls itself as a retry.
func (m *machine) examineRecursion(f *frame, entry *path, start flow.Time, calls []*model.Call) {
	for _, site := range f.recursions {
		policy := &model.Policy{Kind: catalog.Retries, Form: model.Recursion, At: site, Start: start, Chosen: true, HasContext: m.hasContext(f)}
		m.examine(&subject{policy: policy, frame: f, entry: entry, round: func(entry *path) (*path, []exit) {
			t := m.trial
			t.frame, t.again, t.returns = m.newFrame(f.Frame, m.resume(entry)), nil, nil
			t.frame.closure = f.closure
			m.body(t.frame)
			return t.again, t.returns
		}}, calls)
	}
}
