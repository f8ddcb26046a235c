package trace

import (
	"go/token"
	"math"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A guardUse is one use of a breaker, bulkhead or limiter.
type guardUse struct {
	policy *model.Policy
	origin *origin
	// reused says that the use can happen many times for one building.
	reused bool
	// twins holds the other values that the use may meet, and that the same code has built.
	twins []*origin
}

// gateOp runs the methods that take and give back a permit.
func (m *machine) gateOp(u *use, v *flow.Value) *flow.Value {
	switch u.entry.Op {
	case catalog.Take:
		s := m.settingsOf(v, u.entry.Policy())
		policy := m.newPolicy(s.Layers[0], s, job{call: u.call, form: model.Gate})
		m.noteUse(policy, s)
		if v.Kind == flow.Choice {
			m.noteNewEntry(u, v)
			m.noteTwins(policy, v)
		}
		if slices.ContainsFunc(v.Present(), m.isLock) {
			return m.results(u.sig, flow.Marks{}, nil, nil)
		}
		var answer sketch.Kind
		if len(u.sig.Results) > 0 {
			answer = u.sig.Results[0].Kind
		}
		rejects := answer == sketch.KindBool
		if policy.Rejects = rejects; rejects && u.in != nil && u.in.Flags&sketch.Unused != 0 {
			return flow.True // a token that is spent unasked counts something, and guards nothing
		}
		if m.isTurnedAway(policy) {
			return m.results(u.sig, flow.Marks{}, flow.Nil, m.rejection())
		}
		if policy.Kind == catalog.RateLimiter && m.trial != nil {
			m.trial.current().limited = true
		}
		if policy.Kind == catalog.RateLimiter && (!rejects || m.isSpinning()) {
			m.wait(&pause{at: u.at})
		}
		// A handler that turns requests away limits what comes in, not what goes out.
		// What a reservation guards is not known.
		if (!rejects || !model.IsHandler(u.at.Func)) && answer != sketch.KindPointer {
			m.take(u.at, v, policy)
		}
		var first *flow.Value
		switch {
		case answer == sketch.KindFunc:
			first = m.special(native(func(*call) *flow.Value { m.release(v); return flow.Nil }), flow.Marks{})
		case rejects && m.trial != nil && m.trial.late:
			first = m.unknown(flow.Marks{Bits: flow.Volatile}) // a budget runs out
		case rejects && m.trial != nil:
			first = flow.True
		case rejects:
			first = m.unknown(flow.Marks{Bits: flow.Admitted})
		}
		if m.hasEnded(u.ofKind(sketch.KindContext)) {
			return m.results(u.sig, flow.Marks{}, first, m.contextErr(u.ofKind(sketch.KindContext)))
		}
		return m.results(u.sig, flow.Marks{}, first, nil)
	case catalog.State:
		if t := m.trial; t != nil && !t.late && (!m.hit || !t.is(catalog.Of(catalog.Rejected))) {
			return flow.Nil
		}
		return m.unknown(flow.Marks{Bits: flow.Volatile | flow.Judged})
	case catalog.Release:
		m.release(v)
		return flow.Nil
	}
	return nil
}

// isTurnedAway reports whether a breaker that is asked for a permit refuses the effect on trial. That is then the attempt.
func (m *machine) isTurnedAway(gate *model.Policy) bool {
	t := m.trial
	isGate := func(l model.Layer) bool { return l.At == gate.At && l.Start > t.policy.Start }
	if t == nil || m.hit || gate.Kind != catalog.Circuit || gate.Rejects || !slices.ContainsFunc(t.call.Stack, isGate) || !t.is(catalog.Rejection(gate.Kind)) {
		return false
	}
	return t.saw(m, &sighting{at: t.target, sent: t.call.Sent, time: m.tick(), guard: m.guard})
}

// rejection returns the error of a policy that turns the effect on trial away.
func (m *machine) rejection() *flow.Value {
	return m.special(&failure{ending{tried: true}}, flow.Marks{Bits: flow.Tried})
}

// isSpinning reports whether a trial is in a loop inside the attempt, as in "for !limiter.Allow() { sleep() }".
func (m *machine) isSpinning() bool {
	for f := m.frame; m.trial != nil && f != nil && f.Depth >= m.trial.policy.At.Depth; f = f.caller {
		if m.trial.isInInnerLoop(f) {
			return true
		}
	}
	return false
}

// isLock reports whether a semaphore has one slot, and so is a lock that a context can give up on.
func (m *machine) isLock(semaphore *flow.Value) bool {
	slots, _ := m.settingsOf(semaphore, nil).number(catalog.Slots)
	return slots == 1
}

// admits reports whether a gate stands before the running code. A limiter that
// only answers does so if the code depends on that, and not if it guards a line of the log.
func (m *machine) admits(gate *model.Policy) bool {
	return gate.Kind != catalog.RateLimiter || !gate.Rejects || m.guard.Since(nil).Has(flow.Admitted)
}

// take notes that the path has passed a gate.
func (m *machine) take(at *model.Place, gate *flow.Value, policy *model.Policy) {
	if policy.At == nil { // a channel
		policy.At, policy.Form, policy.Start, policy.Identity = at, model.Gate, m.tick(), gate.ID
		o, inSight := gate.Entity.(*object)
		if inSight && o.slots == 1 {
			return // a lock
		}
		policy.FanOut = inSight && o.settled == nil || m.goroutine != nil && at.Depth <= m.goroutine.frame.Depth+2
	}
	policy.Permit = gate.ID
	m.gates = append(slices.Clip(m.gates), policy)
}

// release gives a permit back, and reports whether the path held one.
func (m *machine) release(gate *flow.Value) bool {
	held := len(m.gates)
	m.gates = slices.DeleteFunc(slices.Clone(m.gates), func(g *model.Policy) bool { return g.Permit == gate.ID })
	return len(m.gates) < held
}

// passGates uses up what a limiter has allowed.
func (m *machine) passGates(e *effect) {
	if e.Seen() && len(m.gates) > 0 {
		m.spendPermits(0)
	}
}

// passOver is told of a function that is not followed. If it uses a client, that is what a limiter has allowed.
func (m *machine) passOver(fn *sketch.Func) {
	if fn != nil && fn.Reach == sketch.Active && len(m.gates) > 0 {
		m.spendPermits(0)
	}
}

// spendPermits uses up what limiters have allowed since a time. A function that
// does more than take a permit has taken it for itself.
func (m *machine) spendPermits(since flow.Time) {
	m.gates = slices.DeleteFunc(slices.Clone(m.gates), func(g *model.Policy) bool {
		spends := g.Kind == catalog.RateLimiter && g.Start >= since
		g.Spent = g.Spent || spends
		return spends
	})
}

// isSemaphore reports whether a send takes a slot: its function is named for that, or also receives from the channel.
func (m *machine) isSemaphore(at *model.Place) bool {
	in := at.Instr()
	if in.Op != sketch.Send && in.Op != sketch.Select {
		return false
	}
	if catalog.Matches(catalog.Acquiring, at.Func.Sig.Name) && at.Func.Sig.Recv != "" && isShort(at.Func) {
		return true // and its sibling receives
	}
	field := func(fn *sketch.Func, channel int32) string {
		if load := &fn.Instrs[max(channel, 0)]; load.Op == sketch.Load {
			if source := &fn.Instrs[max(load.Args[0], 0)]; source.Op == sketch.FieldAddr || source.Op == sketch.Global {
				return source.Key + source.Name
			}
		}
		return ""
	}
	var receives func(fn *sketch.Func, name string) bool
	receives = func(fn *sketch.Func, name string) bool {
		return fn != nil && slices.ContainsFunc(fn.Instrs, func(other sketch.Instr) bool {
			return other.Op == sketch.Receive && other.Flags&sketch.Unused != 0 && field(fn, other.Args[0]) == name ||
				other.Sig != nil && strings.HasPrefix(other.Sig.Symbol(), fn.Symbol+"$") && receives(m.calleeOf(other.Sig).fn, name)
		})
	}
	for i, channel := range in.Args {
		if name := field(at.Func, channel); name != "" && (in.Op == sketch.Send && i == 0 || in.Op == sketch.Select && in.Name[i] == '>') && receives(at.Func, name) {
			return true
		}
	}
	return false
}

// notePrivateSemaphore notes a send that takes a slot of a channel that its
// function has just made, gives back in a literal, and shares with no other work.
func (m *machine) notePrivateSemaphore(at *model.Place, channel *flow.Value) {
	o, inSight := channel.Entity.(*object)
	if !inSight || !m.recording() || !m.own(at) || o.made == nil || !o.made.IsIn(at.Frame) || m.repeated > o.born || at.Instr().Op == sketch.Builtin {
		return
	}
	var literals []*sketch.Func
	for _, in := range at.Func.Instrs {
		if in.Flags&sketch.Go != 0 {
			return
		}
		if in.Op == sketch.Closure {
			literals = append(literals, m.calleeOf(in.Sig).fn)
		}
	}
	givesBack := func(in sketch.Instr) bool { return in.Op == sketch.Receive && in.Flags&sketch.Unused != 0 }
	if len(literals) == 1 && literals[0] != nil && slices.ContainsFunc(literals[0].Instrs, givesBack) && !slices.ContainsFunc(m.escaped, func(v fugitive) bool { return v.Value == channel }) {
		m.out.Guards = append(m.out.Guards, &model.Policy{Kind: catalog.Bulkhead, Form: model.Gate, At: at, Built: o.made, PerCall: true})
	}
}

// noteUse is told of every use of a policy that keeps state.
func (m *machine) noteUse(policy *model.Policy, s settings) {
	if rate, _ := s.number(catalog.Rate); !m.recording() || rate == math.MaxFloat64 {
		return // a limiter that lets everything through has no state to lose
	}
	o := originOf(s.record)
	reused := m.repeated > o.born || m.retrying > o.born && policy.Kind != catalog.Circuit
	policy.FanOut = o.at != nil && !o.at.Setup && (isLentTo(o.at, policy.At) || isForOneCall(o.at.PastForwarders(), policy.At))
	m.uses = append(m.uses, guardUse{policy: policy, origin: o, reused: reused})
	m.out.Guards = append(m.out.Guards, policy)
}

// noteNewEntry is told of the use of one of several policies, and notes one that was made because a registry or a field had none.
func (m *machine) noteNewEntry(u *use, policies *flow.Value) {
	looksUp := func(at *model.Place) bool {
		return slices.ContainsFunc(at.Func.Instrs, func(in sketch.Instr) bool {
			return in.Op == sketch.Lookup && in.Flags&sketch.CommaOK != 0 || in.Op == sketch.Call && in.Name == catalog.SyncLookup
		})
	}
	for _, v := range policies.Present() {
		s := m.settingsOf(v, nil)
		if built := originOf(s.record).at; built != nil && s.Type != nil && len(s.Layers) > 0 && (slices.ContainsFunc(built.Chain(), looksUp) || slices.ContainsFunc(built.Chain(), m.isKeptInCopy)) {
			m.noteUse(m.newPolicy(s.Layers[0], s, job{call: u.call, form: model.Gate}), s)
		}
	}
}

// isKeptInCopy reports whether a policy is put in a field of a receiver that is passed by value, and which nothing else sets.
func (m *machine) isKeptInCopy(built *model.Place) bool {
	fn := built.Func
	return fn.Sig.Recv != "" && fn.Sig.Params[0].Type.Kind == sketch.KindStruct && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		if in.Op != sketch.Store || in.Args[0] < 0 || in.Args[1] != built.Index {
			return false
		}
		field := &fn.Instrs[in.Args[0]]
		return field.Op == sketch.FieldAddr && !token.IsExported(field.Name) && len(m.prog.Lookup(field.Key).Writers) == 0
	})
}

// noteTwins is told of the use of one of several policies. A cache that can be
// switched off builds one that it keeps, and on another path one that it does not.
func (m *machine) noteTwins(policy *model.Policy, policies *flow.Value) {
	for i := range m.uses {
		use := &m.uses[i]
		for _, v := range policies.Present() {
			if o := originOf(m.load(v)); use.policy.At == policy.At && o.at.Site() == use.origin.at.Site() {
				use.twins = append(use.twins, o)
			}
		}
	}
}

// noteReuse is told of a function that calls itself, and so uses again the policies that it was given.
func (m *machine) noteReuse(f *model.Frame) {
	for i, use := range m.uses {
		if built := use.origin.at; built != nil && use.policy.At.IsIn(f) && !built.IsIn(f) {
			m.uses[i].reused = true
		}
	}
}

// isLentTo reports whether the function that builds a policy is the one that
// uses it, be it through short helpers.
func isLentTo(built, user *model.Place) bool {
	isHelper := func(at *model.Place) bool {
		return at.Caller != nil && (at.Func.IsLiteral() || at.Func.Sig.Recv == "" && isShort(at.Func))
	}
	for isHelper(built) && !user.Under(built.Caller) && slices.ContainsFunc(built.Func.Sig.Results, func(t sketch.Type) bool { return catalog.FindType(t.Name) != nil }) {
		built = built.Caller
	}
	borrows := func(v sketch.Var) bool {
		return catalog.FindType(v.Type.Name) != nil && v.Type.Name == built.Instr().Type.Name
	}
	for user.Func.Decl() != built.Func.Decl() && (isHelper(user) || user.Caller != nil && slices.ContainsFunc(user.Func.Sig.Params, borrows)) {
		user = user.Caller
	}
	return user.Func.Decl() == built.Func.Decl()
}

// isForOneCall reports whether a policy is used before its builder returns, and that is neither a constructor nor a program or server that goes on running.
func isForOneCall(built, user *model.Place) bool {
	constructs := slices.ContainsFunc(built.Func.Sig.Results, func(t sketch.Type) bool { return t.Equipped })
	return user.IsIn(built.Frame) && !constructs && built.Func.Decl() != "main" && !user.IsInHandler()
}

// judgeGuards finds the policies whose state is dropped after one use.
func (m *machine) judgeGuards(root *model.Frame, calls []*model.Call) {
	if len(m.uses) == 0 {
		return
	}
	m.markEscaped()
	once := root.Func.Sig.Recv == "" && (root.Func.Sig.Name == "main" || root.Func.Decl() == "init")
	for _, use := range m.uses {
		o := use.origin
		shared := slices.ContainsFunc(m.uses, func(other guardUse) bool {
			return other.origin == o && other.policy.Kind == use.policy.Kind && (other.reused || use.policy.Kind != catalog.Circuit && mayBothRun(use.policy, other.policy))
		})
		shared = shared || slices.ContainsFunc(use.twins, func(twin *origin) bool { return twin.escaped })
		use.policy.PerCall = o.at != nil && !o.at.Setup && (!isInCommand(o.at) || o.repeated && !o.at.Func.Dependency) && !o.escaped && !shared && (!once || o.repeated)
	}
	m.findFallbacks(root, calls)
}

// mayBothRun reports whether two uses of a policy are at different places, and one run can come to both.
func mayBothRun(a, b *model.Policy) bool {
	return a.At != b.At && !areAlternatives(a, a.At, b.At) && !areAlternatives(a, b.At, a.At)
}

// keepPrimed is told of what a function returns or puts in a field. A guard
// that its own builder has used was only being prepared for whoever gets it now.
func (m *machine) keepPrimed(values ...*flow.Value) {
	if !m.recording() {
		return
	}
	for _, use := range m.uses {
		isGuard := func(v *flow.Value) bool {
			return v != nil && v.Kind == flow.Pointer && originOf(m.load(v)) == use.origin
		}
		if built := use.origin.at; built != nil && built.IsIn(m.frame.Frame) && slices.ContainsFunc(values, isGuard) {
			use.origin.escaped = true
		}
	}
}

// isInCommand reports whether a place is reached from a command, which runs once in a process.
func isInCommand(at *model.Place) bool {
	return slices.ContainsFunc(at.Chain(), func(p *model.Place) bool { return isCommand(p.Func) })
}

// isCommand reports whether a function is given the command that it carries out.
func isCommand(fn *sketch.Func) bool {
	return slices.ContainsFunc(fn.Sig.Params, func(v sketch.Var) bool {
		t := catalog.FindType(v.Type.Name)
		return t != nil && t.Routing == catalog.Commands
	})
}
