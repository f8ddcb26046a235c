package trace

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// sending describes the clients that an effect has passed on its way out. It
// lasts through hand-written transports, which hand the same request on.
type sending struct {
	at *model.Place
	// request is the origin of the HTTP request.
	request *origin
	client  *model.Client
	built   *model.Place
	bound   model.Bound
	baseURL string
	headers []*flow.Value
	// transaction is the time at which the client's transaction began.
	transaction flow.Time
	// moved is the time at which its data source or base URL last changed to another.
	moved flow.Time
	// vague says that something on the way is out of sight, and embedded that the database runs in this process.
	vague, embedded bool
}

// maxWrappers bounds the clients inside one another.
const maxWrappers = 12

// send runs a call that the catalog lists as an effect.
func (m *machine) send(u *use) *flow.Value {
	spec := u.entry.Send
	client := flow.Nil
	switch {
	case spec.Client.Kind != catalog.NoSource:
		client = m.source(u, spec.Client)
	case u.sig.Recv != "":
		client = u.args[0]
	}
	var aborted *flow.Value
	if spec.Body.Kind != catalog.NoSource {
		if aborted = m.transact(u); m.dead || m.trial != nil && m.isSet(aborted) {
			return m.results(u.sig, aborted.Cause(), nil, aborted)
		}
	}
	j := job{call: u.call, form: model.Wrapper, ctx: m.contextOf(u, client), opensStream: spec.Protocol == catalog.GRPC && spec.Lingers}
	if spec.Stream.Kind != catalog.NoSource {
		if j.stream = m.source(u, spec.Stream); spec.ByOffset && slices.ContainsFunc(j.stream.Present(), m.mayReadAt) {
			j.stream = nil
		}
	}
	m.noteOwnTimeout(u)
	outer := m.sending
	s := &sending{at: u.at}
	if spec.Protocol == catalog.HTTP {
		j.request, s.request = u.subject, originOf(m.load(u.subject))
		if outer != nil && (outer.request == s.request || u.sig.Name == "RoundTrip") {
			*s = *outer
		}
		j.options = []*flow.Value{m.requestOptions(u.subject)}
	} else if u.sig.Variadic && (spec.Protocol == catalog.GRPC || spec.Protocol == catalog.API) {
		j.options = m.callOptions(u)
		j.ctx = cmp.Or(j.ctx, m.contextAmong(j.options))
		j.vague = slices.ContainsFunc(j.options, func(option *flow.Value) bool { return settings{record: m.load(option)}.isOn(catalog.Inner) }) // another HTTP client
	} else if u.sig.Variadic && spec.Protocol == catalog.Broker && j.ctx == nil {
		j.ctx = m.contextAmong(m.callOptions(u))
	}
	m.sending = s
	token := m.fillToken(u)
	var static *catalog.Type
	if u.sig.Recv != "" && spec.Client.Kind == catalog.NoSource {
		static = catalog.FindType(u.sig.Package + "." + u.sig.Recv)
	}
	r := m.transmit(j, client, static, 0, func(j job) reply { return m.perform(m.describe(u, j, token), j) })
	if m.sending = outer; aborted != nil && m.trial == nil && !aborted.IsZero() {
		r.err = flow.Join(r.err, aborted, flow.Marks{})
	}
	return m.deliver(u, r)
}

// contextOf returns the context that an effect is given, or nil if it takes none.
func (m *machine) contextOf(u *use, client *flow.Value) *flow.Value {
	ctx := u.ofKind(sketch.KindContext)
	if u.entry.Send.Protocol == catalog.HTTP {
		ctx = m.slot(u.subject, catalog.Context)
	} else if kept, _ := m.load(client).Slot(catalog.Context); ctx == nil && kept != nil && kept.Kind != flow.Zero {
		ctx = kept
	}
	if ctx == nil || ctx.Kind == flow.Zero {
		return nil
	}
	return ctx
}

// contextAmong returns the context that one of a call's options may give it, or nil.
func (m *machine) contextAmong(options []*flow.Value) *flow.Value {
	for _, option := range options {
		if ctx := (settings{record: m.load(option)}).get(catalog.Context); ctx != nil && option.Entity != (harmless{}) {
			return ctx
		}
	}
	return nil
}

// callOptions returns the settings that a call's own options give.
func (m *machine) callOptions(u *use) []*flow.Value {
	options := m.flatten(u.args[len(u.args)-1])
	for i, option := range options {
		if option.Kind == flow.Special {
			options[i] = m.newObject(m.newRecord("", u.at))
			m.merge(u, options[i], option)
		}
	}
	return options
}

// requestOptions returns the retry settings that one request carries.
func (m *machine) requestOptions(request *flow.Value) *flow.Value {
	options := flow.Nil
	for _, name := range []string{catalog.Tests, catalog.Repeats, catalog.AnyMethod, catalog.Only, catalog.Schedule, catalog.Between, tuned} {
		if v, _ := m.load(request).Slot(name); v != nil {
			options = options.WithSlot(name, v)
		}
	}
	return options
}

// transact runs the body of a transaction, and returns its error.
func (m *machine) transact(u *use) *flow.Value {
	return lastOf(m.callWith(u.at, m.source(u, u.entry.Send.Body), func(t sketch.Type) *flow.Value {
		if t.Kind == sketch.KindContext {
			return u.ofKind(sketch.KindContext)
		}
		return u.subject
	}))
}

// transmit passes a job through a client and through those inside it.
func (m *machine) transmit(j job, client *flow.Value, static *catalog.Type, depth int, last step) reply {
	given := j.defaulted || m.mayBeGiven(j.at, client)
	return m.replyOfEach(client, func(client *flow.Value) reply {
		outer, last := m.sending, last // each client adds to its own
		s := *outer
		s.vague = s.vague || given && !m.own(originOf(m.load(client)).at)
		m.sending = &s
		defer func() { m.sending = outer }()

		if client.Kind == flow.Zero && static == nil || depth > maxWrappers {
			return last(j)
		}
		if j.request != nil {
			for _, name := range []string{"RoundTrip", "Do"} {
				if fn, self := m.method(client, name, 0); fn != nil && len(fn.Sig.Params) == 2 && !catalog.Covers(fn.Package) {
					return m.handOn(j, fn, self)
				}
			}
		}
		// A call on a nil client would panic, so this one has been set out of sight.
		s.vague = s.vague || client.Kind == flow.Zero
		settings := m.settingsOf(client, static)
		s.note(m, settings, j)
		if config, ok := m.serviceConfig(settings); ok {
			inner := last
			last = func(j job) reply { return m.through(config, j, inner) }
		}
		return m.checked(settings, j, m.through(settings, j, func(j job) reply {
			inner := settings.given(catalog.Inner)
			if inner == nil && settings.Type != nil && settings.Bare && len(m.prog.Lookup(catalog.DefaultTransport).Writers) > 0 {
				inner = m.load(m.global(catalog.DefaultTransport, sketch.Type{Kind: sketch.KindInterface, Equipped: true}))
			}
			if inner == nil || settings.Type == nil {
				return last(j)
			}
			return m.transmit(j, inner, nil, depth+1, last)
		}))
	})
}

// checked passes a reply to a client's hooks, which may turn it into an error.
func (m *machine) checked(client settings, j job, r reply) reply {
	if m.trial == nil {
		return r
	}
	for _, check := range m.flatten(client.given(catalog.Checks)) {
		if !m.dead && r.err.IsZero() {
			r.err = lastOf(m.callWith(j.at, check, func(t sketch.Type) *flow.Value { return m.supply(j, r, t) }))
		}
	}
	return r
}

// mayBeGiven reports whether another package chooses between a default and a client that
// is out of sight. Nothing then shows that the default is used.
func (m *machine) mayBeGiven(at *model.Place, client *flow.Value) bool {
	return client.Kind == flow.Choice && slices.ContainsFunc(client.Parts, func(p flow.Part) bool {
		return p.Value.Kind == flow.Unknown && (!m.own(at) || p.Value.Has(flow.Unsettled))
	})
}

// handOn gives a request to a hand-written transport.
func (m *machine) handOn(j job, fn *sketch.Func, self *flow.Value) reply {
	self = m.asReceiver(fn, self)
	m.sending.vague = m.sending.vague || j.vague
	c := &call{at: j.at, sig: fn.Sig, args: []*flow.Value{self, j.request}, made: originOf(m.load(self)).at}
	if t := m.trial; t != nil && !m.hit && t.target != j.at && t.target.Under(j.at) && !t.target.IsIn(j.at.Enter(fn, c.made)) {
		return reply{m.input(), flow.Nil} // the effect on trial goes through another of the client's transports, and this path gives way to that
	}
	return asReply(m.callFunc(c))
}

// note takes down what one client on the way out says about the effect.
func (s *sending) note(m *machine, c settings, j job) {
	o := originOf(c.record)
	// A client that seems to be nil has been filled in by reflection.
	if c.Type == nil || !c.inSight() || c.Unresolved || c.record.IsZero() && !c.Bare {
		s.vague = true
	}
	if base := c.given(catalog.URL); base != nil {
		s.moved = max(s.moved, base.Moved)
	}
	if c.Type == nil {
		return
	}
	if c.Bare || (s.client == nil || !s.client.HTTP) && (j.request == nil || len(c.Layers) > 0) {
		s.client, s.built = m.client(c), o.at
	}
	// One that was built nowhere is the copy of one that has been lost sight of.
	if c.Bare && (m.isConfigured(o.at) || o.at == nil && o.global == "") {
		s.vague = true
	}
	if c.Transaction || c.Queued {
		s.vague = s.vague || !c.isOn(catalog.Inner) // its client has been filled in by reflection
		s.transaction = max(o.born, 1)
	}
	if c.isOn(catalog.HeaderLimit) || j.request != nil && m.settingsOf(j.request, nil).isOn(catalog.Limit) {
		s.bound = model.Bounded
	}
	// A dependency that dials for gRPC in its own way reaches a plugin or a daemon beside the process.
	if dialer := c.given(catalog.Dialer); dialer != nil && (m.mayBoundConnections(dialer) || j.request == nil && o.at != nil && o.at.Func.Dependency) {
		s.vague = true
	}
	if driver := c.given(catalog.Driver); driver != nil && driver.Kind == flow.Text && embeddedDriver.MatchString(driver.Text) {
		s.bound, s.embedded = model.Bounded, true
	} else if source := c.given(catalog.DataSource); source != nil {
		s.noteDataSource(m, c, source)
	}
	if base := c.given(catalog.URL); base != nil {
		if s.baseURL, _ = m.textOf(base); s.baseURL == flow.Hole {
			s.baseURL, _ = m.textOf(m.pointee(base)) // it may be optional
		}
		// No network lies between two processes of one machine, and one that dies closes its end.
		s.vague = s.vague || strings.HasPrefix(strings.TrimPrefix(s.baseURL, "passthrough:///"), "unix:")
	}
	if header := c.given(catalog.Header); header != nil {
		s.headers = append(slices.Clip(s.headers), header)
	}
	if c.isOn(catalog.SendsKey) && j.ctx != nil {
		key := m.valueOf(j.ctx, keyOfKey)
		if key.Keys == nil && !key.IsZero() {
			key = m.unknown(flow.Marks{Bits: flow.Unsettled})
		}
		s.headers = append(slices.Clip(s.headers), key)
	}
}

var (
	boundingOption = regexp.MustCompile(`(?i)readTimeout|statement_timeout|timeoutMS=|socketTimeout|read_timeout|max_execution_time|query_?timeout`)
	embeddedDriver = regexp.MustCompile(`(?i)sqlite|duckdb|libsql|ramsql|genji`)
	// A name that ends in a hole may go on with any option, unless the hole is an option's value.
	openEnded = regexp.MustCompile(`(?:^|[^=])` + flow.Hole + `$`)
)

func (s *sending) noteDataSource(m *machine, c settings, source *flow.Value) {
	_, known := m.field(c.record, catalog.Driver, nil).Exact()
	text, marks := m.textOf(source)
	s.moved = max(s.moved, marks.Moved)
	switch {
	case boundingOption.MatchString(text):
		s.bound = model.Bounded
	case !known, openEnded.MatchString(text), !strings.Contains(text, flow.Hole) && !spells(originOf(c.record).at, text):
		s.vague = true
	}
}

// spells reports whether a constant, or the options that end its format, are written on the way to a place. One that
// comes from elsewhere may be only the default of a setting.
func spells(at *model.Place, text string) bool {
	return at != nil && slices.ContainsFunc(at.Chain(), func(p *model.Place) bool {
		return slices.ContainsFunc(p.Func.Instrs, func(in sketch.Instr) bool {
			if in.Op != sketch.Text {
				return false
			}
			_, options, isFormat := strings.CutLast(in.Name, "%s")
			return in.Name == text || isFormat && strings.Contains(options, "=") && strings.HasSuffix(text, options)
		})
	})
}

// mayBoundConnections reports whether a hand-written dial function may set a
// deadline or wrap the connection, or hands out one that crosses no network, such as a pipe or a Unix socket.
func (m *machine) mayBoundConnections(dialer *flow.Value) bool {
	return slices.ContainsFunc(dialer.Present(), func(v *flow.Value) bool {
		to := m.calleeOf(signatureOf(v))
		if to.fn == nil {
			return !to.covered // it is out of sight
		}
		dials := slices.ContainsFunc(to.fn.Instrs, func(in sketch.Instr) bool { return in.Sig != nil })
		return !dials || slices.ContainsFunc(to.fn.Instrs, func(in sketch.Instr) bool {
			return in.Sig != nil && catalog.Matches(catalog.Deadlining, in.Sig.Name) || in.Op == sketch.Text && in.Name == "unix" ||
				in.Op == sketch.Box && in.Type.Name == catalog.NetConn && !catalog.Covers(packageOf(in.Name))
		})
	})
}

// serviceConfig returns the policies that a gRPC service config gives.
func (m *machine) serviceConfig(conn settings) (settings, bool) {
	given := conn.given(catalog.ServiceConfig)
	if given == nil {
		return settings{}, false
	}
	const typ = catalog.ServiceConfigType
	s := settings{catalog.FindType(typ), m.newRecord(typ, originOf(conn.record).at)}
	var config struct {
		MethodConfig []struct {
			Name    []struct{ Service, Method string }
			Timeout string
			Policy  struct {
				MaxAttempts          float64
				RetryableStatusCodes []string
			} `json:"retryPolicy"`
		}
	}
	text, exact := given.Exact()
	if !exact || json.Unmarshal([]byte(text), &config) != nil {
		m.sending.vague = true
		return s, false
	}
	var method string
	if sig := m.sending.at.Instr().Sig; sig != nil {
		method = sig.Name
	}
	for _, c := range config.MethodConfig {
		if !slices.ContainsFunc(c.Name, func(n struct{ Service, Method string }) bool { return n.Method == "" || n.Method == method }) {
			continue
		}
		s.record = m.newRecord(typ, originOf(conn.record).at)
		if d, err := time.ParseDuration(c.Timeout); err == nil {
			s.record = s.record.WithSlot(catalog.Limit, flow.Num(float64(d)))
		}
		var repeats catalog.Outcomes
		for _, code := range c.Policy.RetryableStatusCodes {
			repeats |= catalog.WithCode(code)
		}
		if !conn.isOn(catalog.Off) {
			s.record = s.record.WithSlot(catalog.Attempts, flow.Num(c.Policy.MaxAttempts)).WithSlot(catalog.Only, flow.Num(float64(repeats)))
		}
		if slices.ContainsFunc(c.Name, func(n struct{ Service, Method string }) bool { return n.Method == method }) {
			break
		}
	}
	return s, true
}

// deliver turns a reply into the results of the call that sent the effect.
func (m *machine) deliver(u *use, r reply) *flow.Value {
	if m.dead {
		return flow.Nil
	}
	answer := cmp.Or(r.value, m.unknown(flow.Marks{Bits: flow.Answer | flow.Input}))
	marks := answer.Cause().Plus(flow.Marks{Bits: flow.Answer | flow.Input})
	if spec := u.entry.Send; m.trial != nil && (spec.Lingers && spec.Protocol == catalog.Broker || spec.Protocol == catalog.Store && catalog.Matches(catalog.Popping, u.sig.Name)) {
		marks.Moved = m.advance() // the next message
	}
	if u.entry.Send.Protocol == catalog.HTTP {
		if targets, _ := m.load(u.subject).Slot(catalog.Result); targets != nil {
			m.fillAll(targets, marks)
		}
		if into := u.entry.Send.Into; into.Kind != catalog.NoSource {
			m.store(m.source(u, into), m.load(answer))
		} else if u.sig.Results[0].Kind == sketch.KindInt {
			answer = m.slot(answer, catalog.Status)
		}
		return m.results(u.sig, marks, answer, r.err)
	}
	if args, _ := u.params(); u.destination() >= 0 {
		m.fillAll(args[u.destination()], marks)
	} else if u.entry.Send.Protocol.Stores() && u.sig.Recv != "" && (u.entry.Send.Judge == catalog.Reads || u.sig.Name == "Scan") {
		// An ORM reads into the model that the query was given earlier, or into those that it is given now.
		for _, target := range m.flatten(m.newList(append(slices.Clip(args), m.slot(u.args[0], catalog.Params))...)) {
			m.unseal(target)
		}
	}
	if u.entry.Returns.Kind != catalog.NoSource {
		result := m.source(u, u.entry.Returns)
		if u.sig.Results[0].Kind == sketch.KindStruct {
			result = m.load(result)
		}
		return m.results(u.sig, marks, result, r.err)
	}
	if u.entry.Send.Protocol == catalog.Dial && catalog.Matches(catalog.Sockets, packageOf(u.sig.Results[0].Name)) {
		return m.results(u.sig, marks, m.newSocket(u.at, marks), r.err)
	}
	if u.sig.Fails() || len(u.sig.Results) == 0 {
		return m.withResponse(u.sig, m.results(u.sig, marks, nil, r.err), r.err)
	}
	result := m.unknown(marks.Plus(r.err.Cause()))
	result.Entity = &carrier{r.err}
	return m.results(u.sig, marks, result, nil)
}

// destination returns the index of the argument that a reply is decoded into, or -1.
func (u *use) destination() int {
	_, params := u.params()
	if into := u.entry.Send.Into; into.Kind == catalog.FromArg && into.Index < len(params) {
		return into.Index
	}
	if !u.entry.Send.Decodes {
		return -1
	}
	// A read with one parameter takes nothing but where to put its answer: a count, or a list of rows.
	if len(params) == 1 && u.entry.Send.Judge == catalog.Reads && (u.sig.Variadic || params[0].Type.Kind == sketch.KindPointer) {
		return 0
	}
	return slices.IndexFunc(params, func(p sketch.Var) bool { return p.Type.Kind == sketch.KindInterface && p.Type.Name == "" })
}

// withResponse makes the response that an SDK returns beside its error tell the same outcome.
func (m *machine) withResponse(sig *sketch.Signature, results, err *flow.Value) *flow.Value {
	i := len(sig.Results) - 2
	if m.trial == nil || i < 0 || !strings.HasSuffix(sig.Results[i].Name, ".Response") || catalog.FindType(sig.Results[i].Name) == nil {
		return results
	}
	response := err // whose status is read like a response's
	if err.IsZero() {
		response = m.newObject(results.Parts[i].Value.WithSlot(catalog.Status, flow.Num(http.StatusOK)))
	}
	results.Parts[i].Value = response
	return results
}
