package trace

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/directive"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// An effect is something that is about to leave the process.
type effect struct {
	model.Call
	// text is its URL or statement, and whole marks its headers as well as its payload.
	text  string
	whole flow.Marks
	keys  []*model.Key
	// body is a stream that it uses up, and commits says that it ends a transaction.
	body    *flow.Value
	commits bool
}

// perform records an effect, or gives it its outcome in a trial.
func (m *machine) perform(e *effect, j job) reply {
	e.At = j.at
	marks := flow.Marks{Bits: flow.Answer | flow.Input, Answered: m.tick()}
	switch {
	case m.trial != nil:
		return m.conclude(e, j, marks)
	case m.recording():
		m.record(e, j)
	}
	r := reply{m.unknown(marks), m.unknown(flow.Marks{Bits: flow.Unmarked, Answered: marks.Answered})}
	if !e.Seen() || e.StandIn {
		r.err.Bits = flow.Input
	}
	if j.request != nil {
		r.value = m.newResponse(j, m.unknown(marks), marks)
	}
	m.passGates(e)
	return r
}

func (m *machine) newResponse(j job, status *flow.Value, marks flow.Marks) *flow.Value {
	body := m.unknown(marks)
	body.Entity = present{}
	return m.newObject(m.unknown(marks).WithSlot("Body", body).WithSlot(catalog.Status, status).WithSlot(catalog.Request, j.request)).With(marks.Cause())
}

// conclude ends an effect in a trial: as the trial says if it is the one on trial, and else with success.
func (m *machine) conclude(e *effect, j job, marks flow.Marks) reply {
	s := &sighting{
		at: e.At, time: marks.Answered, guard: m.guard, text: e.text, method: e.Method, content: e.Content, payload: e.Payload, whole: e.whole, keys: e.keys,
		inquiry: m.isInquiry(&e.Call), commits: e.commits,
	}
	switch {
	case e.body != nil && m.consume(e.body):
		reused := j.request != nil && originOf(m.load(j.request)).born < m.trial.start
		s.spent = &model.Spent{At: e.Sent, Made: m.madeAt(e.body), Request: reused && m.trial.policy.Form != model.Wrapper}
	case e.Payload.Has(flow.Reread):
		s.spent = m.trial.reread
	}
	how := ending{tried: m.trial.saw(m, s)}
	if how.tried {
		marks.Bits |= flow.Tried
	}
	if m.passGates(e); m.hasEnded(j.ctx) {
		how = ending{fixed: catalog.Canceled}
	}
	errors := catalog.Failures &^ catalog.Of(catalog.Rejected)
	if j.request != nil {
		errors &^= catalog.Statuses
	}
	switch {
	case m.ended(how, errors):
		return reply{flow.Nil, m.special(&failure{how}, flow.Marks{Bits: marks.Bits & flow.Tried, Answered: marks.Answered})}
	case j.request == nil:
		return reply{m.unknown(marks), flow.Nil}
	}
	status := newReading(how, httpStatus)
	status.lenient, status.values[catalog.Rejected] = true, status.values[catalog.Success]
	return reply{m.newResponse(j, m.special(status, flow.Marks{Bits: marks.Bits & flow.Tried, Answered: marks.Answered}), marks), flow.Nil}
}

// isInquiry reports whether a call may look for the result of the effect on
// trial: a read, to the same service if that is known.
func (m *machine) isInquiry(c *model.Call) bool {
	target := m.trial.call
	if c.Safety != model.Read || c.Host != target.Host && c.Host != "" && target.Host != "" {
		return false
	}
	return !c.Sent.Func.Dependency || c.Sent.Func.Package == target.Sent.Func.Package
}

// record adds an effect to the model.
func (m *machine) record(e *effect, j job) {
	if m.replaying && m.recorded[e.At] {
		return
	}
	m.recorded[e.At] = true
	c := new(e.Call)
	if c.Seen() && m.budget == openBudget {
		m.budget = rootBudget
	}
	c.Declared = m.declared
	for _, key := range e.keys {
		if c.Key == nil || key.Strength > c.Key.Strength {
			c.Key = key
		}
	}
	for _, g := range m.gates {
		c.Stack = append(c.Stack, model.Layer{Policy: g})
	}
	if c.Protocol != catalog.Unseen {
		m.bound(c, j)
	}
	m.shareKey(c, e)
	if m.goroutine != nil {
		m.goroutine.contexts[c] = j.ctx
	}
	m.out.Calls = append(m.out.Calls, c)
}

// discard takes some of the calls from first on out of the model.
func (m *machine) discard(first int, unwanted func(*model.Call) bool) {
	m.out.Calls = m.out.Calls[:first+len(slices.DeleteFunc(m.out.Calls[first:], unwanted))]
}

// bound works out what limits the time that a call can take.
func (m *machine) bound(c *model.Call, j job) {
	var root *scope
	c.Deadline, root = m.deadline(j.ctx)
	c.Limits, c.Client, c.Transaction = m.limitsOf(j.ctx), m.sending.client, m.sending.transaction
	c.Built = m.sending.built
	if c.Protocol == catalog.Store {
		c.Transaction = max(c.Transaction, m.transaction)
	}
	switch {
	case m.sending.bound == model.Bounded, slices.ContainsFunc(m.timeouts, func(t *timeout) bool { return t.ctx == nil }):
		c.Bound = model.Bounded
	case !m.sending.vague && !j.vague:
		c.Bound = model.Unbounded
	}
	for _, t := range m.timeouts {
		if t.ctx != nil && (j.ctx == nil || !m.derives(j.ctx, t.ctx)) && c.Deadline.Bound != model.Bounded && (root == nil || root.kind != detached) && !m.hasForked(t.policy.Start) {
			c.Lost = &model.Loss{Kind: model.Ignored, At: t.policy.At, Of: t.policy.Library, Set: t.policy.Built}
		}
	}
	if c.Lost == nil && c.Deadline.Bound != model.Bounded && (root == nil || root.kind != detached && root.replaces == nil) && !m.deferred {
		c.Lost = m.ignoredContext()
	}
	if j.ctx == nil || c.Lost != nil {
		return
	}
	m.walk(j.ctx, func(_ *flow.Value, s *scope) bool {
		// A fresh timeout is a loss only where it escapes a caller's deadline.
		if s != nil && s.replaces != nil && !m.hasForked(s.born) && (c.Deadline.Bound != model.Bounded || s.replaces.Set != nil && s.replaces.Set.Depth < cmp.Or(s.replaces.At, s.at).Depth && !s.at.Func.IsLiteral()) {
			c.Lost = new(*s.replaces)
			c.Lost.At = cmp.Or(c.Lost.At, s.at)
		}
		return j.ctx.Kind != flow.Choice
	})
}

// usedKey remembers the call that a key was last sent with on this path.
type usedKey struct{ *model.Call }

func (usedKey) Entity() {}

// shareKey notes that a call carries the same key as a different one before it.
func (m *machine) shareKey(c *model.Call, e *effect) {
	if c.Key == nil || c.Key.Strength != catalog.SureKey || c.Safety != model.Unsafe {
		return
	}
	cell := flow.Mix(c.Key.Identity, 10)
	for _, earlier := range cmp.Or(m.mem.Get(cell), flow.Nil).Present() {
		used, known := earlier.Entity.(usedKey) // of many, some are not told apart
		if other := used.Call; known && other.Protocol == c.Protocol && other.Host == c.Host && cmp.Or(other.Client, new(model.Client)).Built == cmp.Or(c.Client, new(model.Client)).Built && other.Sent != c.Sent && (other.Effect != c.Effect || other.Content != e.Content) {
			c.Key.Other = other
		}
	}
	m.mem = m.mem.Set(cell, m.special(usedKey{c}, flow.Marks{}), nil)
}

// keysOf returns the keys that marks list.
func (m *machine) keysOf(marks flow.Marks) []*model.Key {
	var keys []*model.Key
	for k := marks.Keys; k != nil; k = k.Next {
		keys = append(keys, m.newKey(k.Name, m.keyStrength(k.Name), k.Value))
	}
	return keys
}

func (m *machine) newKey(name string, strength catalog.KeyStrength, v *flow.Value) *model.Key {
	if v.Kind == flow.Pointer {
		v = m.load(v)
	}
	if name == catalog.Key {
		name = ""
	}
	key := &model.Key{Name: name, Strength: strength, Marks: v.Marks, Identity: v.ID}
	if slices.ContainsFunc(v.Present(), func(alt *flow.Value) bool { return alt.Kind == flow.Record }) {
		// A scan leaves out the marks of any key inside.
		key.Marks = m.scan(v)
		for inner := key.Keys; inner != nil; inner = inner.Next {
			key.Marks = key.Plus(inner.Value.Marks)
		}
	}
	if key.Constant, _ = v.Exact(); v.Kind == flow.Choice && !slices.ContainsFunc(v.Present(), func(alt *flow.Value) bool { return !isConstant(alt) }) {
		key.Bits |= flow.Input // constants that something chooses between
	}
	if sdk, ok := v.Entity.(madeBy); ok {
		key.SDK = string(sdk)
	}
	key.From, _ = v.Entity.(*model.Frame)
	key.Keys, key.Made = nil, m.births[key.Born]
	return key
}

// unseen stands in for a call that may fail and that cannot be followed.
func (m *machine) unseen(c *call, to *callee, marks flow.Marks) *flow.Value {
	if m.setup != nil {
		return m.results(c.sig, marks, nil, nil)
	}
	e := m.abstract(c, "")
	if to.habits&catalog.Inquires != 0 {
		e.Safety = model.Read
	}
	r := m.perform(e, job{call: c, ctx: c.ofKind(sketch.KindContext)})
	answer := r.value.Cause().Plus(flow.Marks{Bits: flow.Input | flow.Hidden | marks.Bits&(flow.Judged|flow.Argument), Moved: marks.Moved, Keys: marks.Keys})
	return m.results(c.sig, answer, nil, r.err)
}

// abstract describes a call by its arguments alone. keyName is a parameter or field that is declared to be its key.
func (m *machine) abstract(c *call, keyName string) *effect {
	e := &effect{Sent: c.at, Effect: c.spelling(), Chooser: c.at.Frame}
	var payload []*flow.Value
	for i, arg := range c.args[:min(len(c.args), len(c.sig.Params))] {
		switch name := c.sig.Params[i].Name; {
		case name != "" && name == keyName, m.keyStrength(name) != catalog.NotKey:
			if !arg.IsZero() {
				e.keys = append(e.keys, m.newKey(name, max(m.keyStrength(name), strengthIf(name == keyName)), arg))
			}
		case c.sig.Params[i].Type.Kind == sketch.KindContext:
			// The callee may send the key that its context carries.
			if key := m.valueOf(arg, keyOfKey); key.Keys != nil {
				e.keys = append(e.keys, m.newKey(catalog.Key, catalog.MaybeKey, key))
			}
			payload = append(payload, arg)
		case i == 0 && c.sig.Recv != "":
			e.Payload.Moved = arg.Moved
		default:
			if slot, bottom := m.load(arg).Slot(keyName); keyName != "" && slot != nil && !slot.IsZero() {
				e.keys = append(e.keys, m.newKey(keyName, catalog.SureKey, slot))
				arg = m.load(arg).WithSlot(keyName, flow.Nil)
			} else if bottom != nil && bottom.Kind == flow.Unknown && m.hasKeyField(c, i, keyName) {
				e.keys = append(e.keys, m.newKey(keyName, catalog.Precondition, bottom))
			}
			payload = append(payload, arg)
		}
	}
	e.Payload = e.Payload.Plus(m.scan(payload...))
	e.whole, e.keys, e.Content = e.Payload, append(e.keys, m.keysOf(e.Payload)...), identity(payload)
	return e
}

// hasKeyField reports whether a struct that is out of sight has a field that may hold a key.
func (m *machine) hasKeyField(c *call, i int, declared string) bool {
	isField := declared != "" && !slices.ContainsFunc(c.sig.Params, func(p sketch.Var) bool { return p.Name == declared })
	typ := c.sig.Params[i].Type.Name
	return typ != "" && (isField && !catalog.Covers(packageOf(typ)) || m.prog.Lookup(typ).HasKey)
}

func strengthIf(declared bool) catalog.KeyStrength {
	if declared {
		return catalog.SureKey
	}
	return catalog.NotKey
}

func identity(values []*flow.Value) (id uint64) {
	for _, v := range values {
		if v != nil && v.Kind != flow.Special {
			id = flow.Mix(id, v.ID)
		}
	}
	return id
}

// standIn takes a call for the effect that its name or declaration tells of.
func (m *machine) standIn(c *call, to *callee) *flow.Value {
	e := m.abstract(c, to.declared.Key)
	e.StandIn, e.Safety = true, model.Unsafe
	if to.declared.Is == directive.Idempotent && (to.declared.Key == "" || len(e.keys) > 0) {
		if e.Safety = model.Safe; len(e.keys) > 0 {
			e.Safety = model.Unsafe // and safe by its key, as long as that stays the same
		}
	}
	if m.recording() {
		m.standIns[c.at] = true
	}
	r := m.perform(e, job{call: c, ctx: c.ofKind(sketch.KindContext)})
	if !c.sig.Fails() {
		r.err = nil
	}
	return m.results(c.sig, r.value.Cause().Plus(flow.Marks{Bits: flow.Input}), nil, r.err)
}

// tellingCall runs a function whose name tells of an effect. One that its body shows outranks the name.
func (m *machine) tellingCall(c *call, to *callee) *flow.Value {
	if !m.recording() {
		if m.standIns[c.at] {
			return m.standIn(c, to)
		}
		return m.resolve(c, to)
	}
	first, before, around := len(m.out.Calls), m.state, m.surroundings
	m.policed = true
	result := m.resolve(c, to)
	m.surroundings = around
	shows := func(inner *model.Call) bool { return inner.Seen() || inner.Key != nil && inner.At != c.at }
	if m.replaying && !m.standIns[c.at] || slices.ContainsFunc(m.out.Calls[first:], shows) {
		return result
	}
	m.discard(first, func(inner *model.Call) bool { return len(inner.Retries()) == 0 })
	m.state = before
	return m.standIn(c, to)
}

// declaredEffect runs a function that is declared safe or unsafe. Its body is
// still read for all that the declaration does not speak of.
func (m *machine) declaredEffect(c *call, to *callee) *flow.Value {
	if t := m.trial; t != nil && t.target != c.at && t.target.Under(c.at) {
		return m.resolve(c, to)
	}
	if m.recording() && !m.replaying {
		first, before := len(m.out.Calls), m.state
		m.aside(func() {
			m.declared, m.policed = m.tick(), true
			m.resolve(c, to)
		})
		m.discard(first, func(inner *model.Call) bool { return inner.At == c.at })
		m.state = before
	}
	return m.standIn(c, to)
}

// lingers reports whether an effect is meant to wait, going by its hints and by the functions that make it.
func lingers(at *model.Place, hints flow.Bits) bool {
	return hints&safety.Lingering != 0 || slices.ContainsFunc(slices.Concat(senders(at, 3), senders(at.InProject(), 2)), safety.Lingers)
}

// senders returns the names of the functions nearest to a place, innermost first.
func senders(at *model.Place, nearest int) []string {
	var names []string
	for p := at; p != nil && len(names) < nearest; p = p.Caller {
		if _, name := catalog.Split(p.Func.Decl()); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
