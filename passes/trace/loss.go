package trace

import (
	"go/token"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A deadline is lost where work that could have had it gets another context,
// unless the code shows that the work is meant to outlive it.

// newRoot returns the context of a call such as Background.
func (m *machine) newRoot(u *use) *flow.Value {
	s := &scope{at: u.at, name: "context." + u.sig.Name + "()"}
	if m.frame != nil && (m.isGivenNil(m.asker()) || m.isGivenNil(m.frame)) {
		return m.input() // a guard against misuse, or the default of an option, says nothing of what callers pass
	}
	if given := m.givenAsOption(); given != nil {
		return given
	}
	if m.recording() && m.frame != nil {
		s.user = m.asker()
		at := u.at.Chain()[s.user.Depth]
		s.replaces = m.deadlineInScope(s.user, at, at.Instr().Key+"()")
	}
	return m.newScope(s)
}

// givenAsOption returns the context that an option brings to the running constructor of a dependency, or nil.
func (m *machine) givenAsOption() *flow.Value {
	if f := m.frame; f != nil && f.Func.Dependency && f.Func.Sig.Variadic {
		for _, option := range m.flatten(f.regs[len(f.Func.Sig.Params)-1]) {
			if given, ok := option.Entity.(contextOption); ok {
				return given.ctx
			}
		}
	}
	return nil
}

// asker returns the running function, or the one for which it does no more than make a context.
func (m *machine) asker() *frame {
	f := m.frame
	for f.caller != nil && makesContext(f.Func.Sig) {
		f = f.caller
	}
	return f
}

// isGivenNil reports whether the path has had to test a context parameter or field, and has found it nil.
func (m *machine) isGivenNil(f *frame) bool {
	for i, v := range f.regs {
		in := &f.Func.Instrs[i]
		if v == nil || in.Type.Kind != sketch.KindContext || in.Op != sketch.Param && (v.Kind != flow.Unknown || !readsOption(f.Func, in)) {
			continue
		}
		if isNil, _ := m.guard.Recall(equality(v, flow.Nil) | 1); isNil {
			return true
		}
	}
	return false
}

// readsOption reports whether an instruction loads an unexported field. An exported one is as likely to be left out.
func readsOption(fn *sketch.Func, in *sketch.Instr) bool {
	return in.Op == sketch.Load && readsField(fn, in) && !token.IsExported(fn.Instrs[in.Args[0]].Name)
}

// sharedContext returns the context of a package variable. To name one that holds a root is like calling Background.
func (m *machine) sharedContext(at *model.Place, ctx *flow.Value) *flow.Value {
	root, ok := ctx.Entity.(*scope)
	if !ok || root.kind != background || root.name == "" || !m.recording() {
		return ctx
	}
	loss := m.deadlineInScope(m.frame, at, "the package's "+root.name)
	if loss == nil {
		return ctx
	}
	return m.newScope(&scope{at: root.at, name: root.name, user: m.frame, replaces: loss})
}

// deadlineInScope returns the deadline that a root context, named at a place, would stand in for, or nil.
func (m *machine) deadlineInScope(f *frame, at *model.Place, root string) (loss *model.Loss) {
	if m.deferred > 0 || f.windsUp || m.isFailing(f) || detaches(f.Func.Sig) {
		return nil
	}
	m.visible(f, at, func(in *sketch.Instr, v *flow.Value) {
		accessor := catalog.ContextOf(in.Type.Name)
		if accessor != "" {
			v = m.slot(m.request(exchange{v}), catalog.Context)
		}
		name := "a context with a deadline"
		if in.Op == sketch.Param && in.Name != "_" {
			name = in.Name
		}
		if d, _ := m.deadline(v); d.Bound == model.Bounded && m.isRunning(v) && !d.Set.Setup && m.alarmed < d.Since && !m.hasForked(d.Since) && (!f.isReturned() || d.Set.IsIn(f.Frame)) {
			if f.Func.Decl() == "main" && m.loop > d.Since || at.Frame == f.Frame && servedEarlierStep(in, at) {
				return // it bounds the start or a step, and not all that follows
			}
			loss = &model.Loss{Kind: model.Replaced, At: at, With: root, Of: name + accessor, Set: d.Set}
		} else if accessor != "" && model.IsHandler(f.Func) && loss == nil && !m.isOnTheSide() && !m.hasWritten(f) {
			loss = &model.Loss{Kind: model.Replaced, At: at, With: root, Of: name + accessor}
		}
	})
	return loss
}

// servedEarlierStep reports whether a function has done with a context that it made, by some place, and goes on with the one that it was given.
func servedEarlierStep(ctx *sketch.Instr, at *model.Place) bool {
	instrs := at.Func.Instrs
	var lastUse, lastUseOfGiven, made int32
	for i := range instrs {
		for _, arg := range instrs[i].Args {
			switch source := &instrs[max(arg, 0)]; {
			case arg < 0:
			case source == ctx:
				made, lastUse = arg, int32(i)
			case source.Type.Kind == sketch.KindContext && at.Func.HoldsParam(arg):
				lastUseOfGiven = int32(i)
			}
		}
	}
	return ctx.Op == sketch.Extract && made < lastUse && lastUse < at.Index && lastUseOfGiven > lastUse
}

// isReturned reports whether f is a literal that takes nothing and has outlived its function, as one that unlocks has.
func (f *frame) isReturned() bool {
	author := f.enclosing()
	return author != nil && len(f.Func.Sig.Params) == 0 && !f.Caller.IsIn(author.Frame)
}

// followsStart reports whether a root context is for a loop that a program runs once the deadline beside it has served for its start.
func (m *machine) followsStart(root *scope) bool {
	set := root.replaces.Set
	if set == nil || set.IsInHandler() {
		return false
	}
	return m.loop > root.born && holderOf(set) == root.user.Frame && (set.Chain()[0].Func.Decl() == "main" || isInCommand(set)) &&
		slices.ContainsFunc(m.out.Calls, func(c *model.Call) bool { return c.Deadline.Set == set })
}

// isDeferredSince reports whether a root context is the argument of a deferred call that is now being made.
func (m *machine) isDeferredSince(root *scope) bool { return root != nil && root.born < m.deferred }

// isRunning reports whether a context has a deadline proper that is still to
// come. One that is merely cancelled when something else ends has none.
func (m *machine) isRunning(ctx *flow.Value) (is bool) {
	m.walk(ctx, func(_ *flow.Value, s *scope) bool {
		if s == nil || m.isOver(s) {
			return false
		}
		is = is || s.kind == timed
		return !is
	})
	return is
}

// isOver reports whether the path has cancelled a context, or has seen it end.
func (m *machine) isOver(s *scope) (over bool) {
	if s.endedIf != 0 {
		over, _ = m.guard.Recall(s.endedIf)
	}
	return over || s.stop != nil && m.mem.Get(s.stop.cell) != nil
}

// hasWritten reports whether a frame has made a call that may change something.
// What follows completes that change, and should not end when a client goes away.
func (m *machine) hasWritten(f *frame) bool {
	for _, c := range slices.Backward(m.out.Calls) {
		if !c.At.IsIn(f.Frame) {
			break
		}
		if c.Safety == model.Safe || c.Safety == model.Unsafe {
			return true
		}
	}
	return false
}

// isDetachingHandler reports whether a function is a handler that makes a root
// context. All its calls are worth following, since one may be a write.
func isDetachingHandler(fn *sketch.Func) bool {
	return model.IsHandler(fn) && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.Call && makesContext(in.Sig) })
}

// windUp is told of a call that tidies up, which has to run after the deadline
// too. So does whatever follows in the function that gave it a root context.
func (m *machine) windUp(c *call) {
	ctx := c.ofKind(sketch.KindContext)
	if !m.recording() || m.deferred > 0 || ctx == nil {
		return
	}
	m.walk(ctx, func(_ *flow.Value, s *scope) bool {
		if s != nil && s.replaces != nil {
			s.replaces, s.user.windsUp = nil, true
		}
		return true
	})
}

// keepsCancel reports whether the cancel function that a call returns is put in a field.
func keepsCancel(call *model.Place) bool {
	instrs := call.Func.Instrs
	isCancel := func(operand int32) bool {
		return operand >= 0 && instrs[operand].Op == sketch.Extract && instrs[operand].Args[0] == call.Index && instrs[operand].Num == 1
	}
	return slices.ContainsFunc(instrs, func(in sketch.Instr) bool {
		return in.Op == sketch.SetField && isCancel(in.Args[0]) || in.Op == sketch.Store && isCancel(in.Args[1]) && instrs[max(in.Args[0], 0)].Op == sketch.FieldAddr
	})
}

// detaches reports whether a function is named for making a context that outlives the one that it is given.
func detaches(sig *sketch.Signature) bool {
	return contextResult(sig) == 0 && catalog.Detaching.In(sig.Name)
}

// makesContext reports whether a function does no more than make a context for its caller.
func makesContext(sig *sketch.Signature) bool {
	return len(sig.Results) == 1 && sig.Results[0].Kind == sketch.KindContext && len(sig.Params) == 0
}

// ignoredContext returns the loss of a deadline that a running function value was given and never reads, or nil.
// The limit is that deadline's, if it is known.
func (m *machine) ignoredContext() (*model.Loss, *model.Limit) {
	for f := m.frame; f != nil && f.Caller != nil; f = f.caller {
		first := 0
		if f.Func.Sig.Recv != "" && !f.Func.IsLiteral() {
			first = 1 // a method value
		}
		if f.closure == nil || len(f.Func.Sig.Params) <= first || !isContext(f.Func.Sig.Params[first]) {
			continue
		}
		d, _ := m.deadline(f.regs[first])
		if d.Bound != model.Bounded || d.Set.Setup || m.hasForked(f.parted) || readsParam(f.Func, first) {
			break
		}
		return &model.Loss{Kind: model.Ignored, At: f.Caller, Of: d.Set.Func.Name(), Set: d.Set}, m.shortestAround(f.regs[first])
	}
	return nil, nil
}

// cleansUp reports whether the function that a timeout runs has come to what it does after a failure or on its way out.
func (m *machine) cleansUp(t *timeout) bool {
	for f := m.frame; f != nil && f.Depth > t.policy.At.Depth; f = f.caller {
		if f.holdsFailure(m.guard, 0) {
			return true
		}
	}
	return m.deferred > t.policy.Start
}

// ignoresStop reports whether the function that a timeout runs never reads the channel that tells it to
// stop, and nothing else ends the call that is being made.
func (m *machine) ignoresStop(t *timeout) bool {
	if t != m.timeouts[len(m.timeouts)-1] || m.sending == nil || m.sending.bound == model.Bounded {
		return false
	}
	for f := m.frame; f != nil; f = f.caller {
		if params := f.Func.Sig.Params; f.Caller == t.policy.At && t.policy.Manner == catalog.Abandons {
			return f.Func.IsLiteral() && len(params) == 1 && params[0].Type.Kind == sketch.KindChan && !readsParam(f.Func, 0)
		}
	}
	return false
}

func readsParam(fn *sketch.Func, param int) bool {
	return slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool { return slices.Contains(in.Args, int32(param)) })
}

// isFailing reports whether a running function, or one that it is written in, is on the path that handles an error.
func (m *machine) isFailing(f *frame) bool {
	for ; f != nil; f = f.enclosing() {
		if f.holdsFailure(m.guard, 0) {
			return true
		}
	}
	return false
}

// holdsFailure reports whether a path has found one of the frame's errors, from the given instruction on, to be set.
func (f *frame) holdsFailure(guard *flow.Guard, from int32) bool {
	for i, v := range f.regs {
		if i >= int(from) && v != nil && f.Func.Instrs[i].Type.Kind == sketch.KindError {
			if isNil, known := guard.Recall(equality(v, flow.Nil) | 1); known && !isNil {
				return true
			}
		}
	}
	return false
}

// dropped notes a call whose result alone carries a deadline, and is not used.
func (m *machine) dropped(at *model.Place) {
	if m.recording() && m.own(at) {
		m.out.Dropped = append(m.out.Dropped, at)
	}
}
