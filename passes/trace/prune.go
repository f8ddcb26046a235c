package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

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

// isAside reports whether a call leads too far into code that uses no client or policy.
func (m *machine) isAside(c *call, fn *sketch.Func) bool {
	if fn.Reach == sketch.Active || makesContext(fn.Sig) || m.mayMakeKey(fn) || isCalledBack(c, fn) || m.maySteer(fn) {
		return false
	}
	depth := 0
	for f := m.frame; f != nil && f.Func.Reach != sketch.Active && f.caller != nil && !mayBeHelper(f.Func); f = f.caller {
		if f.Func.Dependency || f.Func.Forwarded() == nil {
			depth++
		}
	}
	limit := 3
	switch {
	case slices.ContainsFunc(c.args, m.leadsOn):
		limit = 8
	case fn.Dependency && !m.buildsRetrier():
		limit = 1
	case fn.Reach == sketch.Open && m.policed:
		limit = 5
	}
	return depth >= limit
}

// buildsRetrier reports whether the running function, or its caller, is a dependency's constructor of a value that may retry.
func (m *machine) buildsRetrier() bool {
	isHelper := func(method string) bool {
		fn := m.prog.Lookup(method).Func
		return fn != nil && fn.Sig.TakesFunc() && fn.Sig.Fails() && fn.HasLoop()
	}
	return m.frame != nil && slices.ContainsFunc([]*frame{m.frame, m.frame.caller}, func(f *frame) bool {
		return f != nil && f.Func.Dependency && len(f.Func.Sig.Results) > 0 && slices.ContainsFunc(m.prog.Lookup(f.Func.Sig.Results[0].Name).Methods, isHelper)
	})
}

// isCalledBack reports whether a call is that of a literal which is followed wherever it is called: one that
// is written beside a client, one that a dependency hands back to the project, or a short one in its own function.
func isCalledBack(c *call, fn *sketch.Func) bool {
	if !fn.IsLiteral() || c.closure == nil {
		return false
	}
	return c.closure.scope.Func.Reach == sketch.Active || c.at.Func.Dependency && !fn.Dependency || c.closure.made.Frame == c.at.Frame && isShort(fn)
}

// maySteer reports whether a function under a policy does no more than set a field, as one does that tells a retry to stop.
func (m *machine) maySteer(fn *sketch.Func) bool {
	return (m.policed || m.trial != nil) && fn.Reach == sketch.Inert && len(fn.Blocks) == 1 && m.changesArgument(fn, 0)
}

// mayMakeKey reports whether a function is a short generator that takes nothing, or that runs under a policy.
func (m *machine) mayMakeKey(fn *sketch.Func) bool {
	return fn.Generates && isShort(fn) && (len(fn.Sig.Params) == 0 || m.policed || m.trial != nil)
}

// leadsOn reports whether a value can bring an effect or an outcome to the code that it is passed to.
func (m *machine) leadsOn(v *flow.Value) bool {
	return slices.ContainsFunc(v.Alternatives(), func(alt *flow.Value) bool {
		if c, ok := alt.Entity.(*closure); ok {
			fn := m.calleeOf(c.sig).fn
			return fn == nil || fn.Reach == sketch.Active || !fn.Dependency || slices.ContainsFunc(c.makerArgs(), m.leadsOn)
		}
		return alt.Kind == flow.Special && alt.Has(flow.Tried) || m.isUsedUp(alt) || m.trial != nil && m.hit && (alt.Type != "" && m.isError(alt) || alt.Kind == flow.Pointer && m.showsOutcome(alt))
	})
}

// isIdle reports whether following a call could add nothing to the model.
func (m *machine) isIdle(c *call, fn *sketch.Func) bool {
	if fn.IsLiteral() || fn.Decl() == "init" {
		return false
	}
	unused := len(fn.Sig.Results) == 0 || c.in != nil && c.in.Flags&sketch.Unused != 0
	if fn.Reach == sketch.Inert {
		sets := unused && m.maySet(c, fn)
		return !sets && !slices.ContainsFunc(c.args, m.isTracked) && (unused || !isRevealing(fn))
	}
	if m.setup != nil {
		return !m.configuring && !m.mayEquip(c, fn, unused)
	}
	if m.policed || m.thorough || len(m.gates) > 0 || m.trial != nil || !unused && slices.ContainsFunc(fn.Sig.Results, isRich) {
		return false
	}
	// With nothing around it and nothing new in its arguments, a function does
	// what it did before, or what it does when its own package is analysed.
	shape := flow.Hash(fn.Symbol)
	plain, keyed := true, false
	for i, arg := range c.args {
		isKey := arg.Keys != nil || i < len(fn.Sig.Params) && m.keyStrength(fn.Sig.Params[i].Name) == catalog.SureKey
		keyed = keyed || isKey || isGenerated(arg) || m.replaying && m.holdsGenerated(arg) // it may be sent with other content this time
		if arg.Kind != flow.Unknown || isKey || arg.Born > 0 || m.mem.Get(arg.ID) != nil {
			plain, shape = false, flow.Mix(shape, arg.ID)
		}
	}
	if plain && fn.Package != m.prog.Path && m.sending == nil {
		return true
	}
	if keyed || m.sending != nil || len(m.timeouts) > 0 || m.hasSpent && slices.ContainsFunc(fn.Sig.Params, bringsBody) {
		return false
	}
	idle := m.followed[shape]
	m.followed[shape] = true
	return idle
}

func isGenerated(v *flow.Value) bool { return v.Has(flow.Random) && v.Born > 0 }

// holdsGenerated reports whether a field of what p points to has been given a generated value.
func (m *machine) holdsGenerated(p *flow.Value) bool {
	content := m.mem.Get(p.ID)
	return content != nil && slices.ContainsFunc(content.Parts, func(field flow.Part) bool { return isGenerated(field.Value) })
}

// maySet reports whether an inert function that is called for its effect alone may change what a rule looks at.
func (m *machine) maySet(c *call, fn *sketch.Func) bool {
	switch {
	case !isShort(fn):
		return false
	case m.forwardsChange(fn):
		return true
	case len(c.args) > 1 && slices.ContainsFunc(c.args[1:], isProgress):
		return true // a setter may be what moves a request on to the next page
	case m.trial != nil && m.hit && m.advancesReceiver(fn):
		return true // a method may be what picks the next server
	case (m.trial != nil || m.policed) && m.changesArgument(fn, 2):
		return true // under a policy, it may change a count, a flag, a key or a body
	}
	// It may hand a renewal or a wait on to code out of sight.
	return m.trial != nil && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		call := m.behind(&in)
		return call.Op == sketch.Invoke && (catalog.Renewing.In(call.Sig.Name) || catalog.Matches(catalog.Pacing, call.Sig.Name))
	})
}

// forwardsChange reports whether a function only calls a library's setter.
func (m *machine) forwardsChange(fn *sketch.Func) bool {
	call := fn.Forwarded()
	if call == nil || call.Sig == nil {
		return false
	}
	entry := m.calleeOf(call.Sig).entry
	return entry != nil && entry.Changes()
}

// changesArgument reports whether a short function sets a field of one of its arguments, itself or through helpers up to some depth.
func (m *machine) changesArgument(fn *sketch.Func, depth int) bool {
	isParam := func(operand int32) bool { return operand >= 0 && fn.Instrs[operand].Op == sketch.Param }
	return fn != nil && isShort(fn) && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		if in.Op == sketch.Call && in.Sig.Package == "sync/atomic" {
			return isParam(fn.Holder(in.Args[0]))
		}
		if in.Op == sketch.Call {
			return depth > 0 && slices.ContainsFunc(in.Args, isParam) && m.changesArgument(m.calleeOf(in.Sig).fn, depth-1)
		}
		return in.Op == sketch.Store && isParam(fn.Holder(in.Args[0]))
	})
}

// advancesReceiver reports whether a function, or one that it calls, is named for moving on to another item.
func (m *machine) advancesReceiver(fn *sketch.Func) bool {
	advances := func(sig *sketch.Signature) bool { return sig != nil && m.calleeOf(sig).habits&catalog.Advances != 0 }
	return advances(fn.Sig) || slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool { return advances(in.Sig) })
}

// isEquipment reports whether a value is a function, or points to a struct that is in sight or to a list of clients.
func (m *machine) isEquipment(v *flow.Value) bool {
	switch v.Kind {
	case flow.Choice:
		return slices.ContainsFunc(v.Parts, func(p flow.Part) bool { return m.isEquipment(p.Value) })
	case flow.Pointer, flow.Address:
		content := m.load(v)
		return content.Kind == flow.Record && (content.Type != "" || len(m.clientsIn(content)) > 0)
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
		return catalog.FindType(v.Type) != nil || v.Has(flow.Tried) || slices.ContainsFunc(v.Parts, func(p flow.Part) bool { return m.isEquipment(p.Value) })
	}
	return v.Kind == flow.Special || v.Has(flow.Tried) || m.mem.Get(v.ID) != nil || m.isUsedUp(v) || socketOf(v) != nil
}

// isProgress reports whether a value belongs to another item or round, or comes from the reply on trial.
func isProgress(v *flow.Value) bool { return v.Moved > 0 || v.Has(flow.Tried) && v.Has(flow.Answer) }

func isShort(fn *sketch.Func) bool {
	const short = 60
	return len(fn.Instrs) <= short && !fn.HasLoop()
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
	return t.Equipped && t.Name != catalog.HTTPResponse || t.Kind == sketch.KindString || t.Kind == sketch.KindDuration || t.Kind == sketch.KindContext
}
