package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A scope is a context that is in sight.
type scope struct {
	kind   scopeKind
	parent *flow.Value
	at     *model.Place
	born   flow.Time
	// name is what a message calls a root: "context.Background()".
	name  string
	limit *model.Limit
	// key and value are those of context.WithValue.
	key, value *flow.Value
	// user is the function that asked for a root, and replaces the deadline that it had in scope.
	user     *frame
	replaces *model.Loss
	// stop ends it, if anything does.
	stop *canceller
	// asked says that the code has looked at its deadline.
	asked bool
	// overrides says that it carries options for an SDK's retry.
	overrides bool
	// endedIf is the condition, if there is one, under which a select has seen it end.
	endedIf uint64
}

type scopeKind uint8

const (
	background scopeKind = iota // never ends
	incoming                    // a request's, which ends if the client goes away
	timed
	cancellable
	valued
	wrapped // by code out of sight, which may have added any value
	detached
)

// A canceller is a context's cancel function.
type canceller struct {
	// watched says that a timer calls it, and deferred that its function does on return.
	watched, deferred bool
	// cell is set on the paths on which its function has called it.
	cell uint64
	// holder is the function that asked for the context.
	holder *model.Frame
}

// holderOf returns the function that a context is made for, past the helpers that return it.
func holderOf(at *model.Place) *model.Frame {
	for at.Caller != nil && contextResult(at.Func.Sig) == 0 {
		at = at.Caller
	}
	return at.Frame
}

func (*scope) Entity()     {}
func (*canceller) Entity() {}

func (m *machine) newScope(s *scope) *flow.Value {
	s.born = m.tick()
	var marks flow.Marks
	if s.parent != nil {
		marks.Keys = s.parent.Keys
	}
	return m.special(s, marks)
}

func (m *machine) contextOp(u *use, ctx *flow.Value) *flow.Value {
	switch u.entry.Op {
	case catalog.Background:
		return m.newRoot(u)
	case catalog.WithTimeout:
		return m.withCancel(u, m.withTimeout(u.at, ctx, u.args[1]))
	case catalog.WithDeadline:
		return m.withCancel(u, m.withTimeout(u.at, ctx, timeAhead(u.args[1])))
	case catalog.WithCancel:
		if root, ok := ctx.Entity.(*scope); ok && (u.sig.Package == "os/signal" || keepsCancel(u.at.PastForwarders())) {
			root.replaces = nil // it is the life of the program or of a service, which no start-up deadline was meant for
		}
		return m.withCancel(u, m.newScope(&scope{kind: cancellable, parent: ctx, at: u.at}))
	case catalog.WithoutCancel:
		return m.newScope(&scope{kind: detached, parent: ctx, at: u.at, name: "context.WithoutCancel"})
	case catalog.WithValues:
		return m.returning(u, m.withValues(u, ctx))
	case catalog.WithKey:
		return m.withKey(u.at, ctx, u.args[1])
	case catalog.WithRetryOptions:
		return m.newScope(&scope{kind: valued, parent: ctx, at: u.at, overrides: true})
	case catalog.ContextKey:
		return m.valueOf(ctx, keyOfKey)
	case catalog.ContextDone:
		return m.special(done{ctx}, flow.Marks{})
	case catalog.ContextErr:
		if m.trial != nil && m.hit && !m.paused {
			d, _ := m.deadline(ctx)
			m.trial.current().heeded = m.trial.current().heeded || d.Set == m.trial.call.Deadline.Set
		}
		return m.contextErr(ctx)
	case catalog.ContextDeadline:
		for alt := range ctx.All() {
			if s, ok := alt.Entity.(*scope); ok {
				s.asked = true
			}
		}
		return flow.NewTuple(m.unknown(flow.Marks{Bits: flow.Clock | flow.Forwarded}), m.hasDeadline(ctx))
	case catalog.ContextValue:
		return m.valueOf(ctx, u.args[1])
	case catalog.RequestContext:
		if own := m.slot(ctx, catalog.Context); own.Kind != flow.Zero {
			return own
		}
		return m.newScope(&scope{at: u.at})
	case catalog.ClientOfContext:
		m.setSlot(u.subject, catalog.Inner, m.clientIn(ctx))
	}
	return nil
}

func (m *machine) withTimeout(at *model.Place, parent, duration *flow.Value) *flow.Value {
	if duration.Has(flow.Clock) && duration.Has(flow.Forwarded) {
		m.walk(parent, func(_ *flow.Value, s *scope) bool {
			if s != nil {
				s.replaces = nil // it is given the deadline of the context that it stands in for
			}
			return true
		})
	}
	s := &scope{kind: timed, parent: parent, at: at.PastForwarders(), limit: m.noteLimit(at, duration, 0)}
	if s.limit != nil {
		if s.limit.Nested = true; !wasAsked(parent) {
			s.limit.Outer = m.shortestAround(parent)
		}
		// Another package's own setting is news here if this one has shortened the limit around it.
		if outer := s.limit.Outer; outer != nil && outer.From != nil && m.own(outer.From.At(0)) && m.recording() && duration.Has(flow.Shared) && !m.own(at) {
			m.out.Limits = append(m.out.Limits, s.limit)
		}
	}
	return m.newScope(s)
}

// wasAsked reports whether the code has looked at a context's deadline, so that a timeout which it then adds is only a ceiling.
func wasAsked(ctx *flow.Value) bool {
	return slices.ContainsFunc(ctx.Present(), func(alt *flow.Value) bool {
		s, ok := alt.Entity.(*scope)
		return ok && s.asked
	})
}

// withCancel returns a context together with its cancel function, in the order of the call's results.
func (m *machine) withCancel(u *use, ctx *flow.Value) *flow.Value {
	if u.sig.Results[0].Kind != sketch.KindContext {
		// A group's context ends when a member fails, and a member with a timer is a watchdog.
		ctx.Entity.(*scope).stop = &canceller{holder: holderOf(u.at), watched: m.hasTimedLiteral(u.at.Func)}
		return flow.NewTuple(m.unknown(flow.Marks{}), ctx)
	}
	stop := &canceller{holder: holderOf(u.at), cell: m.newID()}
	ctx.Entity.(*scope).stop = stop
	return flow.NewTuple(ctx, m.special(stop, flow.Marks{}))
}

// hasTimedLiteral reports whether a function has a literal that selects on a timer and sends nothing itself.
func (m *machine) hasTimedLiteral(fn *sketch.Func) bool {
	return slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		if in.Op != sketch.Closure {
			return false
		}
		literal := m.calleeOf(in.Sig).fn
		return literal != nil && literal.Reach == sketch.Open && slices.ContainsFunc(literal.Instrs, func(in sketch.Instr) bool {
			return in.Op == sketch.Call && m.calleeOf(in.Sig).does(catalog.After, catalog.NewTimer)
		})
	})
}

func (m *machine) withValues(u *use, parent *flow.Value) *flow.Value {
	s := &scope{kind: valued, parent: parent, at: u.at}
	if u.sig.Package == "context" {
		s.key, s.value = u.args[1], u.args[2]
		return m.newScope(s)
	}
	// What other libraries attach is sent with the call, as metadata.
	values := m.flatten(u.args[len(u.args)-1])
	marks := flow.Marks{Keys: m.scan(values...).Keys}
	for i := 1; i < len(values); i += 2 {
		if name, _ := values[i-1].Exact(); m.keyStrength(name) != catalog.NotKey {
			marks = marks.WithKey(name, values[i])
		}
	}
	return m.newScope(s).With(marks)
}

// wrapContext returns the context that a call out of sight makes from the one
// that it is given, or nil if that cannot be told. Such a call keeps a
// deadline, but only the standard library is known not to add one.
func (m *machine) wrapContext(c *call, marks flow.Marks) *flow.Value {
	i := slices.IndexFunc(c.sig.Params, isContext)
	if i < 0 || i >= len(c.args) || contextResult(c.sig) < 0 || catalog.Detaching.In(c.sig.Name) {
		return nil
	}
	if d, _ := m.deadline(c.args[i]); d.Bound != model.Bounded && (len(c.sig.Results) > 1 || !catalog.IsStandard(c.sig.Package)) {
		return nil
	}
	return m.newScope(&scope{kind: wrapped, parent: c.args[i], at: c.at}).With(flow.Marks{Keys: marks.Keys})
}

// contextResult returns the index of the context among a function's results, or -1.
func contextResult(sig *sketch.Signature) int {
	return slices.IndexFunc(sig.Results, func(t sketch.Type) bool { return t.Kind == sketch.KindContext })
}

// keyOfKey is what a context holds its idempotency key under.
var keyOfKey = flow.Str(catalog.Key)

func (m *machine) withKey(at *model.Place, parent, key *flow.Value) *flow.Value {
	return m.newScope(&scope{kind: valued, parent: parent, at: at, key: keyOfKey, value: m.named(key, catalog.Key)})
}

func (m *machine) cancel(c *canceller) *flow.Value {
	c.watched = c.watched || m.alarmed > 0
	if m.deferred == 0 && m.frame.Frame == c.holder {
		m.mem = m.mem.Set(c.cell, flow.True, nil)
	}
	if t := m.trial; t != nil && m.hit && m.deferred == 0 && m.goroutine == nil {
		t.stopped = append(t.stopped, c)
	}
	return flow.Nil
}

func (m *machine) deferCancel(c *call) {
	if len(c.args) > 0 {
		if stop, ok := c.args[0].Entity.(*canceller); ok {
			stop.deferred = true
		}
	}
}

// walk calls visit on each context that ctx may be, and on their ancestors
// while it returns true. It passes nil for a context that is out of sight.
func (m *machine) walk(ctx *flow.Value, visit func(*flow.Value, *scope) bool) {
	if !m.descend() {
		visit(m.input(), nil)
		return
	}
	defer m.ascend()
	for _, alt := range ctx.Present() {
		if alt.Kind == flow.Pointer && catalog.FindType(m.typeOf(alt)) != nil { // a framework's own context
			if inner := m.slot(m.slot(alt, catalog.Request), catalog.Context); inner.Kind != flow.Zero {
				m.walk(inner, visit)
				continue
			}
		}
		if inner := m.embeddedContext(alt); inner != nil && !slices.Contains(m.embedders, alt.ID) {
			m.embedders = append(m.embedders, alt.ID)
			m.walk(inner, visit)
			m.embedders = m.embedders[:len(m.embedders)-1]
			continue
		}
		if s, _ := alt.Entity.(*scope); visit(alt, s) && s != nil && s.parent != nil && s.kind != detached {
			m.walk(s.parent, visit)
		}
	}
}

// embeddedContext returns the context that a struct in sight embeds and ends with, or nil.
func (m *machine) embeddedContext(v *flow.Value) *flow.Value {
	if v.Kind != flow.Pointer && v.Kind != flow.Record {
		return nil
	}
	inner, _ := m.load(v).Slot("Context")
	if inner == nil || inner.IsZero() {
		return nil
	}
	for _, name := range []string{"Done", "Deadline"} {
		if fn, _ := m.method(v, name, 0); fn != nil {
			return nil
		}
	}
	return inner
}

// derives reports whether ctx may be, or come from, another context.
func (m *machine) derives(ctx, ancestor *flow.Value) (found bool) {
	m.walk(ctx, func(v *flow.Value, _ *scope) bool {
		found = found || slices.ContainsFunc(ancestor.Alternatives(), func(alt *flow.Value) bool { return alt.ID == v.ID })
		return !found
	})
	return found
}

// deadline describes the context of a call, which is nil if it takes none.
func (m *machine) deadline(ctx *flow.Value) (d model.Deadline, root *scope) {
	if ctx == nil || ctx.Kind == flow.Zero {
		return model.Deadline{Bound: model.Unbounded}, nil
	}
	// A context that is given a timeout on some paths has one that is configured, or had a deadline already.
	// A function that chooses between a timeout and a cancel function alone has decided on both.
	var covered []*flow.Value
	var deciders []*model.Frame
	m.walk(ctx, func(_ *flow.Value, s *scope) bool {
		if s != nil && (s.kind == timed || s.stop != nil && s.stop.watched) {
			covered, deciders, d.Bound = append(covered, s.parent), append(deciders, holderOf(s.at)), model.Bounded
			if s.born >= d.Since {
				d.Set, d.Since = s.at, s.born
			}
			return false
		}
		return true
	})
	m.walk(ctx, func(v *flow.Value, s *scope) bool {
		switch {
		case s != nil && (s.kind == timed || s.stop != nil && s.stop.watched),
			slices.ContainsFunc(covered, func(parent *flow.Value) bool { return m.derives(parent, v) }),
			s != nil && s.kind == cancellable && slices.Contains(deciders, holderOf(s.at)):
			return false
		case s == nil && d.Bound == model.Bounded:
			d.Bound = model.MaybeBounded
		case s != nil && (s.parent == nil || s.kind == detached):
			d.Bound, d.Origin, d.From, root = model.Unbounded, s.name, s.at, s
		}
		return true
	})
	return d, root
}

func (m *machine) hasDeadline(ctx *flow.Value) *flow.Value {
	if d, _ := m.deadline(ctx); d.Bound != model.MaybeBounded && ctx.Kind != flow.Choice {
		return flow.Bool(d.Bound == model.Bounded)
	}
	return ctx.Derive("deadline")
}

// canEnd reports whether anything can cancel a context.
func (m *machine) canEnd(ctx *flow.Value) (can bool) {
	if ctx == nil {
		return false
	}
	m.walk(ctx, func(_ *flow.Value, s *scope) bool {
		can = can || s == nil || s.kind == incoming || s.kind == timed && (m.trial == nil || s.born < m.trial.start) ||
			s.kind == cancellable && (m.trial == nil || s.born < m.trial.start)
		return !can
	})
	return can
}

// hasEnded reports whether a context has ended in this trial.
func (m *machine) hasEnded(ctx *flow.Value) (ended bool) {
	if m.trial == nil || ctx == nil {
		return false
	}
	if len(m.trial.stopped) > 0 {
		m.walk(ctx, func(_ *flow.Value, s *scope) bool {
			ended = ended || s != nil && s.born < m.trial.start && slices.Contains(m.trial.stopped, s.stop)
			return !ended
		})
	}
	return ended || m.trial.cancelled && m.canEnd(ctx)
}

func (m *machine) contextErr(ctx *flow.Value) *flow.Value {
	switch {
	case m.hasEnded(ctx):
		return m.special(&failure{ending{fixed: catalog.Canceled}}, flow.Marks{})
	case m.trial != nil:
		return flow.Nil
	}
	return m.unknown(flow.Marks{Bits: flow.Unmarked})
}

func (m *machine) valueOf(ctx, key *flow.Value) (value *flow.Value) {
	m.walk(ctx, func(v *flow.Value, s *scope) bool {
		switch {
		case s == nil || s.kind == incoming || s.kind == wrapped:
			value = flow.Join(value, v.Derive(key.Type).With(flow.Marks{Bits: flow.Input | flow.Forwarded}), flow.Marks{})
		case s.key != nil && s.key.Type == key.Type && (s.key.ID == key.ID || key.Kind == flow.Record):
			value = flow.Join(value, m.counter(s), flow.Marks{})
			return false
		}
		return true
	})
	if value == nil {
		return flow.Nil
	}
	return value
}

// counter returns the value of a context. One that a retry has set may count its attempts.
func (m *machine) counter(s *scope) *flow.Value {
	if t := m.trial; t != nil && t.late && s.born > t.start && s.value.Keys == nil {
		return m.unknown(s.value.Plus(flow.Marks{Bits: flow.Volatile}))
	}
	return s.value
}

// clientIn returns the HTTP client that a context carries, nil if it carries
// none, or an unknown value. One that is out of sight is taken to carry none,
// unless the package knows the key for it.
func (m *machine) clientIn(ctx *flow.Value) *flow.Value {
	client := flow.Nil
	isClient := func(v *flow.Value) bool { return v.Type == catalog.HTTPClient }
	m.walk(ctx, func(_ *flow.Value, s *scope) bool {
		if (s == nil || s.kind == wrapped) && m.prog.Names(catalog.ClientKey) {
			client = m.input()
		} else if s != nil && s.value != nil && slices.ContainsFunc(s.value.Present(), isClient) {
			client = s.value
		}
		return client == flow.Nil
	})
	return client
}

func isScope(v *flow.Value) bool {
	_, is := v.Entity.(*scope)
	return is
}
