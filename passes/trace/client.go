package trace

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// client returns the model of a client: one for each place where one is built.
func (m *machine) client(s settings) *model.Client {
	o := originOf(s.record)
	c := m.clients[o.at.Site()]
	if c != nil && o.at != nil {
		return c
	}
	c = &model.Client{Name: cmp.Or(o.global, shortName(s.record.Type)), Built: o.at, HTTP: s.Bare}
	if o.at == nil {
		return c
	}
	if in := o.at.Instr(); in.Op == sketch.Call {
		c.Name = cmp.Or(in.Key, c.Name)
	}
	if m.clients[o.at.Site()] = c; m.own(o.at) && c.HTTP {
		m.out.Clients = append(m.out.Clients, c)
	}
	return c
}

// noteBuilt is told of every struct that is put in a variable.
func (m *machine) noteBuilt(p *flow.Value) {
	if !m.recording() {
		return
	}
	t := catalog.FindType(m.load(p).Type)
	switch {
	case t == nil:
	case t.Routing == catalog.Wrapping || t.Routing == catalog.Chaining:
		m.routers = append(m.routers, p)
	case len(t.Layers) > 0 && m.own(originOf(m.load(p)).at):
		m.built = append(m.built, p)
	}
}

// handed notes that code out of sight is given a client, which it may bound.
func (m *machine) handed(v *flow.Value, depth int) {
	content := m.load(v)
	if !m.recording() || content.Kind != flow.Record || depth < 0 {
		return
	}
	if t := catalog.FindType(content.Type); t != nil && t.Bare {
		m.client(settings{t, content}).Handed = true
	}
	for _, p := range content.Parts {
		m.handed(p.Value, depth-1)
	}
}

// probeClients sends a made-up request through each client that the function
// has built, to learn whether anything in it sets a timeout.
func (m *machine) probeClients() {
	m.probing = true
	wrapped := map[*model.Client]bool{}
	for _, p := range slices.Backward(m.built) {
		s := m.settingsOf(p, nil)
		if s.Type == nil || !s.Bare && s.given(catalog.Inner) == nil || s.Bare && wrapped[m.client(s)] {
			continue
		}
		at, first := originOf(s.record).at, len(m.out.Calls)
		m.later(func() {
			request := m.newObject(m.input().WithSlot(catalog.Context, m.input()))
			j := job{call: &call{at: at, sig: failing}, form: model.Wrapper, request: request, ctx: m.slot(request, catalog.Context)}
			m.sending = &sending{at: at, request: originOf(m.load(request))}
			m.transmit(j, p, nil, 0, func(j job) reply {
				return m.perform(&effect{Call: model.Call{Protocol: catalog.HTTP, Sent: at}}, j)
			})
		})
		for _, c := range m.out.Calls[first:] {
			if c.Client != nil && c.Client.HTTP && !wrapped[c.Client] {
				wrapped[c.Client] = true
				c.Client.Bare = c.Client.Bare || c.Bound == model.Unbounded && c.Deadline.Bound != model.Bounded
			}
		}
		m.out.Calls = m.out.Calls[:first]
	}
	m.probing = false
}

// applyLateTimeouts bounds the clients that are given a timeout somewhere else than where they are used.
func (m *machine) applyLateTimeouts() {
	isLate := func(c *model.Client) bool { return c != nil && c.Built != nil && m.bounded[c.Built.Site()] }
	for _, c := range m.out.Clients {
		c.Bare = c.Bare && !isLate(c)
	}
	for _, c := range m.out.Calls {
		if isLate(c.Client) {
			c.Bound = model.Bounded
		}
	}
}
