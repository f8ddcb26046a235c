package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// decoratorOp runs the functions that put policies around a function from a context and a request to a reply.
func (m *machine) decoratorOp(u *use, v *flow.Value) *flow.Value {
	switch u.entry.Op {
	case catalog.Decorate:
		return m.decorated(u, v)
	case catalog.Decorator:
		return m.decorator(func(_ *call, inner *flow.Value) *flow.Value { return m.decorated(u, inner) })
	case catalog.Chain:
		return m.decorator(func(c *call, inner *flow.Value) *flow.Value {
			for _, wrap := range slices.Backward(m.flatten(m.newList(u.args...))) {
				inner = m.callValue(c.to(c.sig, []*flow.Value{inner}), wrap)
			}
			return inner
		})
	}
	return nil
}

func (m *machine) decorator(wrap func(*call, *flow.Value) *flow.Value) *flow.Value {
	return m.special(native(func(c *call) *flow.Value { return wrap(c, append(c.args, flow.Nil)[0]) }), flow.Marks{})
}

// decorated returns a function that calls inner through the policies of u's subject.
func (m *machine) decorated(u *use, inner *flow.Value) *flow.Value {
	if all := m.flatten(inner); len(all) > 0 {
		if inner = all[0]; len(all) > 1 {
			m.setSlot(u.subject, catalog.Schedule, m.input()) // failing over needs no wait
		}
	}
	m.escape(u.subject)
	fn := &closure{made: u.at}
	fn.value = m.special(native(func(c *call) *flow.Value {
		fn.called = fn.called || m.recording()
		c = c.to(endpoint, m.arguments(endpoint, c.args...))
		return m.runThrough(u, c, func(j job) reply {
			return asReply(m.callValue(c.to(endpoint, []*flow.Value{j.ctx, c.args[1]}), inner))
		})
	}), flow.Marks{})
	if m.recording() {
		m.closures = append(m.closures, fn)
	}
	return fn.value
}

var endpoint = &sketch.Signature{
	Params:  []sketch.Var{{Type: sketch.Type{Kind: sketch.KindContext}}, {Type: sketch.Type{Kind: sketch.KindInterface}}},
	Results: []sketch.Type{{Kind: sketch.KindInterface}, {Kind: sketch.KindError}},
}
