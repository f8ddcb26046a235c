package trace

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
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
	// store identifies the table or key that it writes to, and clears says that it empties that.
	store  uint64
	clears bool
	// claims says that its answer tells whether it was the first, and once that it fails unless it was.
	claims, once bool
}

// perform records an effect, or gives it its outcome in a trial.
func (m *machine) perform(e *effect, j job) reply {
	e.At = j.at
	marks := flow.Marks{Bits: flow.Answer | flow.Input, Answered: m.tick()}
	switch {
	case m.trial != nil:
		return m.conclude(e, j, marks)
	case m.recording():
		m.answered[marks.Answered] = m.record(e, j)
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
		at: e.At, sent: e.Sent, time: marks.Answered, guard: m.guard, ctx: j.ctx, protocol: e.Protocol, text: e.text, method: e.Method, content: e.Content, payload: e.Payload, whole: e.whole, keys: e.keys,
		inquiry: m.isInquiry(&e.Call), commits: e.commits, store: e.store, clears: e.clears,
		once: e.once, claims: e.claims || e.Safety != model.Read && e.Protocol.Stores(),
	}
	switch {
	case e.body != nil && m.consume(e.body):
		reused := j.request != nil && originOf(m.load(j.request)).born < m.trial.start
		s.spent = &model.Spent{At: e.Sent, Made: m.madeAt(e.body), Request: reused && m.trial.policy.Form != model.Wrapper}
		s.spent.Any = s.spent.Request && m.takesAnyRequest(m.trial.policy.At.Depth) && slices.ContainsFunc(m.trial.policy.At.Func.Sig.Params, bringsBody)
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
	errors := catalog.Failures &^ catalog.Rejections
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
	status.lenient, status.full = true, e.Method == http.MethodGet
	for o := range catalog.Rejections.All() {
		status.values[o] = status.values[catalog.Success]
	}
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

// record adds an effect to the model. It returns nil if that has been done.
func (m *machine) record(e *effect, j job) *model.Call {
	if first := m.recorded[e.At]; m.replaying && first != nil {
		m.noteRenewal(first.Key, e.keys)
		return nil
	}
	c := new(e.Call)
	m.recorded[e.At] = c
	if c.Seen() && m.budget == openBudget {
		m.budget = rootBudget
	}
	c.Declared = m.declared
	for _, key := range e.keys {
		// Of several that it may carry, the newest is the least likely to be shared.
		if c.Key == nil || cmp.Or(cmp.Compare(key.Strength, c.Key.Strength), cmp.Compare(key.Changed(), c.Key.Changed())) > 0 {
			c.Key = key
		}
	}
	for _, g := range m.gates {
		if m.admits(g) {
			c.Stack = append(c.Stack, model.Layer{Policy: g})
		}
	}
	if c.Protocol != catalog.Unseen {
		m.bound(c, j)
		c.Loopback = safety.IsLoopback(e.text) || safety.IsLoopback(m.sending.baseURL)
	} else if j.ctx != nil {
		// Work that is out of sight may be quick, and detached for that reason. A timeout around it says that it is not.
		deadline, root := m.deadline(j.ctx)
		if lost := m.findLoss(c, j, deadline, root); lost != nil && lost.Kind == model.Ignored {
			c.Lost = lost
		}
	}
	if c.Protocol == catalog.SQL && safety.Unlocks(e.text) {
		c.Lost = nil // it has to run after the deadline too
	}
	m.shareKey(c, e)
	m.spend(c, e.body)
	if m.goroutine != nil {
		m.goroutine.contexts[c], c.Forked = j.ctx, m.goroutine.born
	}
	m.out.Calls = append(m.out.Calls, c)
	return c
}

// discard takes some of the calls from first on out of the model.
func (m *machine) discard(first int, unwanted func(*model.Call) bool) {
	m.out.Calls = m.out.Calls[:first+len(slices.DeleteFunc(m.out.Calls[first:], unwanted))]
}
