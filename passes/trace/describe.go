package trace

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// madeBy marks a key that an SDK has made.
type madeBy string

func (madeBy) Entity() {}

// describe says what an effect sends, and how safe it is to send again.
func (m *machine) describe(u *use, j job, token *model.Key) *effect {
	spec := u.entry.Send
	e := &effect{Sent: m.sending.at, Protocol: spec.Protocol, Effect: u.spelling(), Chooser: u.at.Frame, commits: spec.Commits}
	if j.request != nil {
		m.describeRequest(e, j.request)
		return e
	}
	args, _ := u.params()
	if i := u.destination(); i >= 0 {
		args = slices.Delete(slices.Clone(args), i, i+1)
	}
	e.Payload = m.scan(args...).Plus(flow.Marks{Moved: m.sending.moved})
	if u.sig.Recv != "" {
		params, _ := m.load(u.args[0]).Slot(catalog.Params)
		e.Payload = e.Payload.Plus(m.scan(params)).Plus(inherited(u.args[0]))
	}
	if spec.Flushes {
		e.Payload = e.Payload.Plus(m.scan(u.args[0]))
	}
	if j.ctx != nil {
		e.Payload = e.Payload.Plus(flow.Marks{Keys: j.ctx.Keys})
	}
	e.whole, e.keys, e.Content = e.Payload, m.keysOf(e.Payload), identity(args)
	if token != nil {
		e.keys = append(e.keys, token)
	}
	if thing, creates := strings.CutPrefix(u.sig.Name, "Create"); creates && spec.Protocol == catalog.GRPC && len(args) > 1 {
		// By convention, a request may choose the id of what it creates.
		if id, _ := m.load(args[1]).Slot(thing + "Id"); id != nil && !id.IsZero() {
			e.keys = append(e.keys, m.newKey("id", catalog.Precondition, id))
		}
	}
	if e.body = j.stream; e.body != nil {
		e.Streams = slices.ContainsFunc(m.sources(e.body), m.isStream)
	}
	e.Lingers = spec.Lingers || spec.Protocol == catalog.GRPC && (safety.Lingers(u.sig.Name) || slices.ContainsFunc(u.at.Chain()[max(u.at.Depth-1, 0):], isInRead)) || spec.Protocol == catalog.SQL && migrates(e.Sent)
	e.Blank = spec.Protocol == catalog.GRPC && len(args) > 1 && m.isBlank(args[1])
	if spec.Protocol.Stores() {
		e.store = m.storeOf(u)
	}
	if m.address(e, args); spec.AnyQueue {
		e.Destination = siteID(u.at)
	}
	m.judge(e, u, m.source(u, spec.Statement))
	if e.Safety == model.Unsafe && len(e.keys) == 0 && m.mayHideKey(u) {
		e.Safety = model.Unresolved
	}
	return e
}

// storeOf identifies the key or the type of row that a call is given first.
func (m *machine) storeOf(u *use) uint64 {
	args, params := u.params()
	i := slices.IndexFunc(params, func(p sketch.Var) bool { return !isContext(p) })
	switch {
	case i < 0:
		return 0
	case args[i].Type != "":
		return flow.Hash(args[i].Type)
	}
	return append(m.flatten(args[i]), flow.Nil)[0].ID
}

// address notes the queue or topic that a call's input names.
func (m *machine) address(e *effect, args []*flow.Value) {
	if e.Protocol != catalog.API || len(args) < 2 {
		return
	}
	input := m.load(args[1])
	for _, name := range catalog.Destinations {
		if to, _ := input.Slot(name); to != nil {
			e.Destination, e.Rerouted = m.load(to).ID, e.Payload.Moved > m.scan(input.WithSlot(name, flow.Nil)).Moved
		}
	}
}

// isBlank reports whether a request is in sight, and has no field set.
func (m *machine) isBlank(request *flow.Value) bool {
	content := m.load(request)
	return content.Kind == flow.Record && content.Base == nil && len(content.Parts) == 0
}

// mayHideKey reports whether an argument that can hold a key is out of sight.
func (m *machine) mayHideKey(u *use) bool {
	args, params := u.params()
	for i, arg := range args {
		_, bottom := m.load(arg).Slot("")
		if bottom != nil && bottom.Kind == flow.Unknown && m.canHoldKey(u, params[i]) {
			return true
		}
	}
	return false
}

// canHoldKey reports whether a parameter of a library's call has room for a key.
func (m *machine) canHoldKey(u *use, param sketch.Var) bool {
	return m.prog.Lookup(param.Type.Name).HasKey || param.Token != "" ||
		u.entry.Send.Token == catalog.DiscardedToken && u.entry.Send.TokenFields == "" && param.Type.Kind == sketch.KindPointer ||
		strings.HasSuffix(param.Type.Name, "Opt")
}

func (m *machine) describeRequest(e *effect, request *flow.Value) {
	r := m.load(request)
	get := func(name string) *flow.Value { return m.field(r, name, nil) }
	method, url, body := m.methodOfRequest(request), get(catalog.URL), get(catalog.Body)
	e.Payload = m.scan(url, body, get(catalog.Params)).Plus(inherited(request)).Plus(inherited(method)).Plus(flow.Marks{Moved: m.sending.moved})
	headers := m.scan(append(slices.Clip(m.sending.headers), get(catalog.Header), get(absorbed))...)
	e.whole = e.Payload.Plus(headers)
	e.keys, e.Content, e.Address = m.keysOf(e.whole), identity([]*flow.Value{url, body}), url.ID

	urls := m.texts(url)
	if e.text = flow.Hole; len(urls) > 0 {
		e.text = urls[0]
	}
	full := e.text
	if !strings.Contains(full, "://") && m.sending.baseURL != "" {
		full = m.sending.baseURL + full
	}
	if e.Host = safety.Host(full); url.Kind == flow.Text && url.Base != nil {
		e.Destination = url.Base.ID
	}
	e.Rerouted = !safety.HasFixedServer(full) && e.Payload.Moved > m.scan(body, get(catalog.Params)).Moved && !strings.Contains(safety.Path(e.text), flow.Hole)
	e.Lingers = lingers(e.Sent, e.whole.Bits|m.asked)
	if !(settings{record: r}).isOn(catalog.Buffered) && !m.mayBeRuledOut(body) && !m.isFound(method, http.MethodGet) && (m.isFound(method, http.MethodPost, http.MethodPut, http.MethodPatch) || m.mayHaveBody(r, body, e.Lingers)) {
		e.body = body
		if _, bottom := r.Slot(catalog.Method); bottom != nil {
			e.body = body.Map(asStream)
		}
	}
	e.Streams = e.body != nil && slices.ContainsFunc(m.sources(e.body), m.isStream)
	if m.trial != nil && method.Kind != flow.Text {
		return
	}
	var methods []string
	for _, alt := range method.Present() {
		name, exact := alt.Exact()
		if methods = append(methods, strings.ToUpper(name)); !exact {
			methods = nil
			break
		}
		if from, ok := alt.Entity.(*model.Frame); ok {
			e.Chooser = from
		}
	}
	if e.whole.Has(flow.Authored) {
		// Whoever writes a mutation has chosen what the POST does.
		for at := e.Sent; at != nil && (e.Chooser == nil || e.Chooser.Func.Package != m.prog.Path); at = at.Caller {
			e.Chooser = at.Frame
		}
	}
	if e.Effect = m.sending.at.Instr().Key; len(methods) > 0 {
		e.Method = methods[0]
		e.Effect = strings.Join(slices.Compact(slices.Sorted(slices.Values(methods))), " or ") + " " + safety.Target(e.text)
	}
	if e.Effect = strings.TrimSpace(e.Effect); len(methods) == 0 && !strings.Contains(e.Effect, ".") {
		e.Effect = "the request"
	}
	if len(methods) > 0 && safety.Target(e.text) == "" {
		e.Effect = "the " + e.Effect + " request"
	}
	for i, url := range append(urls, flow.Hole)[:max(1, len(urls))] {
		judged, presumed := safety.OfRequest(safety.Request{Methods: methods, URL: url, Hints: e.whole.Bits, Senders: senders(e.Sent, 6)})
		if i == 0 || judged < e.Safety {
			e.Safety, e.Presumed = judged, presumed
		}
	}
	if e.Safety == model.Unsafe && len(e.keys) == 0 && (e.whole.Has(flow.Unsettled) || m.isFromBuilder(method, get(catalog.Header))) {
		e.Safety = model.Unresolved
	}
}

// isFromBuilder reports whether a request takes its method, and headers that are out of sight, from
// a struct that describes one request. Whoever built that may have given it a key.
func (m *machine) isFromBuilder(method, header *flow.Value) bool {
	unnamed, _ := m.load(header).Slot(anywhere)
	copied, _ := m.load(header).Slot(absorbed)
	return method.Has(flow.Shared) && cmp.Or(unnamed, copied) != nil && catalog.Matches(catalog.RequestTypes, m.sending.at.Chain()[0].Func.Sig.Recv)
}

// methodOfRequest returns the method of a request, which some libraries keep in its header.
func (m *machine) methodOfRequest(request *flow.Value) *flow.Value {
	if method, _ := m.load(m.slot(request, catalog.Header)).Slot(catalog.Method); method != nil {
		return method
	}
	return m.slot(request, catalog.Method)
}

// isFound reports whether the path has tested a method that is out of sight, and found one of the given ones.
func (m *machine) isFound(method *flow.Value, among ...string) bool {
	return method.Kind == flow.Unknown && slices.ContainsFunc(among, func(name string) bool {
		is, _ := m.truth(m.equal(method, flow.Str(name)))
		return is
	})
}

// mayBeRuledOut reports whether a request has a body on some paths only, and the retry on trial asks which.
func (m *machine) mayBeRuledOut(body *flow.Value) bool {
	if m.trial == nil || len(body.Present()) == len(body.Alternatives()) {
		return false
	}
	fn := m.trial.policy.At.Func
	return slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		return in.Op == sketch.Binary && slices.Contains(settingsIn(fn, in.Args[0]), catalog.Body)
	})
}

// mayHaveBody reports whether there is evidence of a body. A request that is
// out of sight may have one, unless the code has looked at its method or body,
// or subscribes to a stream with it.
func (m *machine) mayHaveBody(request, body *flow.Value, lingers bool) bool {
	if _, bottom := request.Slot(catalog.Method); bottom == nil {
		return true
	}
	return body.Kind != flow.Unknown || body.Base != nil || !lingers && m.takesAnyRequest(0)
}

// takesAnyRequest reports whether the function at a depth on the way to the
// running effect is exported, and nothing from there on looks at the request.
func (m *machine) takesAnyRequest(depth int) bool {
	chain := m.sending.at.Chain()[min(depth, m.sending.at.Depth):]
	return isEntry(chain[0].Func) && !slices.ContainsFunc(chain, func(p *model.Place) bool { return m.inspectsRequest(p.Func, 2) })
}

// inspectsRequest reports whether a function looks at a request's method or body, itself or through tests up to some depth.
func (m *machine) inspectsRequest(fn *sketch.Func, depth int) bool {
	return fn != nil && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		if in.Op == sketch.Call && depth > 0 && len(in.Sig.Results) > 0 && in.Sig.Results[0].Kind == sketch.KindBool {
			return m.inspectsRequest(m.calleeOf(in.Sig).fn, depth-1)
		}
		if in.Op == sketch.Lookup && in.Args[1] >= 0 && fn.Instrs[in.Args[1]].Op == sketch.Load {
			return fn.Instrs[max(fn.Instrs[in.Args[1]].Args[0], 0)].Name == catalog.Method
		}
		return in.Op == sketch.FieldAddr && (in.Name == catalog.Body || in.Name == catalog.GetBody) || in.Op == sketch.Text && catalog.Matches("GET HEAD POST PUT", in.Name)
	})
}

// fillToken makes the key that an SDK makes when it is given none.
func (m *machine) fillToken(u *use) *model.Key {
	spec := u.entry.Send
	if spec.Token == catalog.NoToken {
		return nil
	}
	input, field := m.source(u, spec.Statement), catalog.Key
	if spec.TokenFields != "" {
		_, params := u.params()
		if field = params[min(spec.Statement.Index, len(params)-1)].Token; !catalog.Matches(spec.TokenFields, field) {
			return nil
		}
	}
	if !m.slot(input, field).IsZero() {
		return nil
	}
	key := m.unknown(flow.Marks{Bits: flow.Random, Born: m.tick()})
	if key.Entity = madeBy(u.entry.Library()); spec.Token == catalog.StoredToken {
		m.setSlot(input, field, m.newObject(key))
		return nil
	}
	return m.newKey("", catalog.SureKey, key)
}
