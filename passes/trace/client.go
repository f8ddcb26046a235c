package trace

import (
	"cmp"
	"go/token"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// client returns the model of a client: one for each place where one is built.
func (m *machine) client(s settings) *model.Client {
	o := originOf(s.record)
	if o.at == nil {
		return &model.Client{Name: cmp.Or(o.global, shortName(s.record.Type), "its client"), HTTP: s.Bare, Zero: o.zero}
	}
	c := m.clients[o.at.Site()]
	if c == nil {
		c = &model.Client{Name: shortName(s.record.Type), Built: o.at}
		if in := o.at.Instr(); in.Op == sketch.Call {
			c.Name = cmp.Or(in.Key, c.Name)
			if in.Sig.Recv != "" && !strings.Contains(c.Name, ".") { // the end of a chain of calls
				c.Name = shortName(in.Sig.Symbol())
			}
		}
		m.clients[o.at.Site()] = c
	}
	// A library's constructor builds its HTTP client too.
	if s.Bare && !c.HTTP {
		if c.HTTP = true; m.own(o.at) {
			m.out.Clients = append(m.out.Clients, c)
		}
	}
	return c
}

// isBare reports whether a value is a plain HTTP client.
func (m *machine) isBare(v *flow.Value) bool {
	t := catalog.FindType(m.load(v).Type)
	return t != nil && t.Bare
}

// isCatalogued reports whether a value is a client or policy of a library that the catalog lists.
func (m *machine) isCatalogued(v *flow.Value) bool { return catalog.FindType(m.load(v).Type) != nil }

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
	case (len(t.Layers) > 0 || t.Has(catalog.ServiceConfig)) && m.own(originOf(m.load(p)).at):
		m.built = append(m.built, p)
	}
}

// noteKept is told of every value that is put in a field or a package variable, by its symbol.
func (m *machine) noteKept(symbol string, v *flow.Value) {
	_, name := catalog.Split(symbol)
	if symbol == "" || token.IsExported(name) || !m.recording() || !m.isBare(v) {
		return
	}
	if s := m.settingsOf(v, nil); m.own(originOf(s.record).at) && originOf(s.record).at.Frame == m.frame.Frame {
		m.client(s).Unread = !m.prog.Reads(symbol)
	}
}

// noteStripped is told of every load, and notes the HTTP clients whose transport is taken out.
func (m *machine) noteStripped(address *flow.Value) {
	if address.Kind == flow.Address && address.Text == catalog.Inner && m.recording() && m.isBare(address.Base) {
		m.stripped = append(m.stripped, m.load(address.Base))
	}
}

// judgeStripped finds those of them that go nowhere else, and so send nothing.
func (m *machine) judgeStripped() {
	if len(m.stripped) == 0 {
		return
	}
	m.markEscaped()
	for _, client := range m.stripped {
		if o := originOf(client); m.own(o.at) && !o.at.Setup && !o.escaped {
			m.client(m.settingsOf(client, nil)).Unread = true
		}
	}
}

// handed notes that code out of sight is given a client, which it may bound.
func (m *machine) handed(v *flow.Value, depth int) {
	if !m.recording() || depth < 0 {
		return
	}
	for content := range m.load(v).All() {
		if content.Kind != flow.Record {
			continue
		}
		if t := catalog.FindType(content.Type); t != nil && t.Bare {
			m.client(settings{t, content}).Handed = true
		}
		for _, p := range content.Parts {
			if first, _ := utf8.DecodeRuneInString(p.Name); !unicode.IsLower(first) {
				m.handed(p.Value, depth-1)
			}
		}
	}
}

// probeClients sends a made-up call through each client that the function has
// built, to learn what it would do to one.
func (m *machine) probeClients() {
	inside := map[uint64]bool{}
	for _, p := range m.built {
		for depth := 0; depth < maxWrappers && p.Kind == flow.Pointer; depth++ {
			p = m.slot(p, catalog.Inner)
			inside[p.ID] = true
		}
	}
	wrapped := map[*model.Client]bool{}
	for _, p := range slices.Backward(m.built) {
		s := m.settingsOf(p, nil)
		if s.Type == nil || inside[p.ID] || originOf(s.record).at == nil || m.isDiscarded(s) {
			continue
		}
		isConn := s.Has(catalog.ServiceConfig)
		if !s.Bare && !isConn && s.given(catalog.Inner) == nil || s.Bare && wrapped[m.client(s)] {
			continue
		}
		first, uses := len(m.out.Calls), m.uses
		m.later(func() { m.probe(p, originOf(s.record).at, isConn) })
		m.uses = uses // a made-up call shares no breaker or limiter
		// A library's own client that configuration may replace takes its timeout from there.
		replaced := slices.ContainsFunc(m.out.Calls[first:], func(c *model.Call) bool { return c.Bound != model.Unbounded })
		for _, c := range m.out.Calls[first:] {
			if replaced && c.Built != nil && c.Built.Instr().Sig != nil {
				m.bounded[c.Built.Site()] = true
			}
			if c.Probe = true; c.Client != nil && !wrapped[c.Client] {
				wrapped[c.Client] = true
				c.Client.Bare = c.Client.Bare || c.Client.HTTP && c.Bound == model.Unbounded && c.Deadline.Bound != model.Bounded
			}
		}
	}
}

// isDiscarded reports whether an HTTP client that is inside no other was a
// library's default for one, and so has been replaced.
func (m *machine) isDiscarded(client settings) bool {
	return client.Bare && slices.ContainsFunc(m.built, func(p *flow.Value) bool {
		outer := m.settingsOf(p, nil)
		return outer.Type != nil && !outer.Bare && originOf(outer.record).at == originOf(client.record).at
	})
}

var unary = &sketch.Signature{Name: "Method", Results: failing.Results}

func (m *machine) probe(client *flow.Value, at *model.Place, isConn bool) {
	j := job{call: &call{at: at, sig: unary}, form: model.Wrapper, ctx: m.input()}
	probe := model.Call{Protocol: catalog.GRPC, Sent: at, Effect: "a call"}
	if m.sending = (&sending{at: at}); !isConn {
		j.request = m.newObject(m.input().WithSlot(catalog.Context, j.ctx))
		m.sending.request, probe.Protocol, probe.Effect = originOf(m.load(j.request)), catalog.HTTP, "a request"
	}
	m.transmit(j, client, nil, 0, func(j job) reply { return m.perform(&effect{Call: probe}, j) })
}

// settleClients applies what the whole package says of each client.
func (m *machine) settleClients() {
	isLate := func(c *model.Client) bool { return c != nil && c.Built != nil && m.bounded[c.Built.Site()] }
	used := map[*model.Client]bool{}
	for _, c := range m.out.Calls {
		if isLate(c.Client) {
			c.Bound = model.Bounded
		}
		if !c.Probe && c.Client != nil {
			used[c.Client] = true
			c.Client.Bare = c.Client.Bare || c.Client.HTTP && c.Bound == model.Unbounded
		}
	}
	for _, c := range m.out.Clients {
		c.Bare = c.Bare && !isLate(c)
	}
	m.discard(0, func(c *model.Call) bool { return c.Probe && used[c.Client] })
}

// tuned holds the place where code has changed the retry of a client or request that was built elsewhere.
const tuned = "·tuned"

// noteRetrier notes a setter that makes a client retry, or changes when it does.
func (m *machine) noteRetrier(u *use, p *flow.Value) {
	e := u.entry
	if e.Retries && m.recording() && m.own(u.at) {
		m.listRetrier(u, m.settingsOf(p, nil).attempts())
	}
	if u.at == nil || e.Set[catalog.Repeats].Kind == catalog.NoSource && e.Add[catalog.Tests].Kind == catalog.NoSource || !catalog.Matches("Client Request", u.sig.Recv) {
		return
	}
	s := m.settingsOf(p, e.Policy())
	if built := originOf(s.record).at; built != nil && (built.Func.Package != u.at.Func.Package || u.sig.Recv == "Request" && built.Func != u.at.Func) {
		m.setSlot(p, tuned, m.special(&origin{at: u.at}, flow.Marks{}))
	}
	if attempts := s.attempts(); m.recording() && m.own(u.at) && (attempts != 1 || !s.hasCount()) {
		m.listRetrier(u, attempts)
	}
}

func (m *machine) listRetrier(u *use, attempts int) {
	policy := &model.Policy{Kind: catalog.Retries, Form: model.Wrapper, Library: u.entry.Library(), At: u.at}
	m.out.Retriers = append(m.out.Retriers, model.Layer{Policy: policy, Repeat: &model.Repeat{Attempts: attempts}})
}
