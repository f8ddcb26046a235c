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
	e.Lingers = spec.Lingers || spec.Protocol == catalog.GRPC && safety.Lingers(u.sig.Name) || spec.Protocol == catalog.SQL && migrates(e.Sent)
	e.Blank = spec.Protocol == catalog.GRPC && len(args) > 1 && m.isBlank(args[1])
	if spec.Protocol.Stores() {
		e.store = m.storeOf(u)
	}
	m.address(e, args)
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
	e.keys, e.Content = m.keysOf(e.whole), identity([]*flow.Value{url, body})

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
	e.Rerouted = e.Payload.Moved > m.scan(body, get(catalog.Params)).Moved && !strings.Contains(safety.Path(e.text), flow.Hole)
	e.Lingers = lingers(e.Sent, e.whole.Bits|m.asked)
	if !(settings{record: r}).isOn(catalog.Buffered) && !m.isFoundToRead(method) && m.mayHaveBody(r, body, e.Lingers) {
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
	if e.Effect = m.sending.at.Instr().Key; len(methods) > 0 {
		e.Method = methods[0]
		e.Effect = methods[0] + " " + safety.Target(e.text)
	}
	if e.Effect = strings.TrimSpace(e.Effect); len(methods) == 0 && !strings.Contains(e.Effect, ".") {
		e.Effect = "the request"
	}
	if e.Effect == "POST" || e.Effect == "GET" || len(methods) > 0 && e.Effect == methods[0] {
		e.Effect = "the " + e.Effect + " request"
	}
	for i, url := range append(urls, flow.Hole)[:max(1, len(urls))] {
		judged, presumed := safety.OfRequest(safety.Request{Methods: methods, URL: url, Hints: e.whole.Bits, Senders: senders(e.Sent, 6)})
		if i == 0 || judged < e.Safety {
			e.Safety, e.Presumed = judged, presumed
		}
	}
	if e.Safety == model.Unsafe && len(e.keys) == 0 && e.whole.Has(flow.Unsettled) {
		e.Safety = model.Unresolved
	}
}

// methodOfRequest returns the method of a request, which some libraries keep in its header.
func (m *machine) methodOfRequest(request *flow.Value) *flow.Value {
	if method, _ := m.load(m.slot(request, catalog.Header)).Slot(catalog.Method); method != nil {
		return method
	}
	return m.slot(request, catalog.Method)
}

// isFoundToRead reports whether the path has tested a method that is out of sight, and found GET.
func (m *machine) isFoundToRead(method *flow.Value) bool {
	is, _ := m.truth(m.equal(method, flow.Str(http.MethodGet)))
	return is && method.Kind == flow.Unknown
}

// mayHaveBody reports whether there is evidence of a body. A request that is
// out of sight may have one, unless the code has looked at its method or body,
// or subscribes to a stream with it.
func (m *machine) mayHaveBody(request, body *flow.Value, lingers bool) bool {
	if _, bottom := request.Slot(catalog.Method); bottom == nil {
		return true
	}
	chain := m.sending.at.Chain()
	inspects := func(p *model.Place) bool { return m.inspectsRequest(p.Func, 2) }
	return body.Kind != flow.Unknown || body.Base != nil || !lingers && isEntry(chain[0].Func) && !slices.ContainsFunc(chain, inspects)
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

// judge sets the safety of an effect other than an HTTP request.
func (m *machine) judge(e *effect, u *use, statement *flow.Value) {
	judge := u.entry.Send.Judge
	if judge == catalog.ByCommand {
		command, _ := append(m.flatten(statement), flow.Nil)[0].Exact()
		judge, e.Lingers = catalog.JudgeCommand(command)
	}
	switch judge {
	case catalog.Reads:
		e.Safety = model.Read
	case catalog.Safe, catalog.Clears:
		e.Safety, e.clears = model.Safe, judge == catalog.Clears
	case catalog.Unsafe:
		e.Safety = model.Unsafe
	case catalog.ByMethodName:
		name := u.sig.Name
		if !statement.IsZero() {
			name, _ = m.textOf(statement)
		}
		if e.Safety = safety.OfMethodName(name); e.Safety != model.Read && m.settingsOf(u.args[0], nil).isOn(catalog.Idempotent) {
			e.Safety = model.Safe
		}
	case catalog.BySQL:
		m.judgeSQL(e, u, statement)
	case catalog.ByRowID, catalog.ByDocumentID:
		m.judgeInsert(e, u, statement, judge == catalog.ByDocumentID)
	case catalog.ByColumns:
		e.Safety = unsafeIf(m.accumulates(statement) && !m.spendsCondition(u, statement))
	case catalog.ByOperators:
		e.Safety = unsafeIf(e.Payload.Has(safety.Increment) && !m.isGuarded(u))
	case catalog.ByDynamoUpdate:
		e.Safety = m.judgeDynamo(statement, 0)
	case catalog.ByEntryID:
		id := m.slot(statement, "ID")
		if text, exact := id.Exact(); exact && m.slot(statement, "ProducerID").IsZero() {
			e.Safety = unsafeIf(text == "" || text == "*")
		}
	case catalog.ByObjectName:
		meta := m.slot(statement, "ObjectMeta")
		e.Safety = unsafeIf(m.field(meta, "Name", nil).IsZero() && !m.field(meta, "GenerateName", nil).IsZero())
	}
}

func unsafeIf(unsafe bool) model.Safety {
	if unsafe {
		return model.Unsafe
	}
	return model.Safe
}

func (m *machine) judgeSQL(e *effect, u *use, statement *flow.Value) {
	for i, alt := range statement.Present() {
		text, _ := m.textOf(alt)
		judged := m.statement(text)
		if i > 0 && judged.Safety >= e.Safety {
			continue
		}
		if e.text, e.Safety = text, judged.Safety; text != flow.Hole {
			e.Effect = judged.Summary
		}
		e.store, e.clears = flow.Hash(judged.Table), judged.Clears
		e.once = judged.Claims && catalog.Matches("*Row* Get*", u.sig.Name) // no row is an error
		for _, key := range e.keys {
			if judged.Composite {
				key.Strength = catalog.MaybeKey
			}
		}
		if from, ok := alt.Entity.(*model.Frame); ok {
			e.Chooser = from
		}
		if args := m.elements(u.args[len(u.args)-1]); judged.IDArg >= 0 {
			id := m.unknown(m.scan(u.args[1:]...))
			if judged.IDArg < len(args) && u.sig.Variadic {
				id = args[judged.IDArg]
				if id.Has(flow.Random) && id.Born > 0 {
					e.Safety = model.Unsafe // a new id meets no conflict
				}
			}
			if e.Safety == model.Unsafe {
				e.keys = append(e.keys, m.newKey("id", catalog.Precondition, id))
			}
		}
	}
}

func (m *machine) statement(text string) safety.Statement {
	s, ok := m.statements[text]
	if !ok {
		s = safety.OfSQL(text)
		m.statements[text] = s
	}
	return s
}

// judgeInsert judges an insert of rows or documents, which is safe if their ids are fixed.
func (m *machine) judgeInsert(e *effect, u *use, rows *flow.Value, document bool) {
	e.Safety = model.Unsafe
	if clauses := m.flatten(m.slot(u.args[0], catalog.Params)); !document && slices.ContainsFunc(clauses, m.upserts) {
		e.Safety = unsafeIf(m.accumulates(m.newList(clauses...)))
		return
	}
	values := slices.DeleteFunc(m.flatten(rows), func(v *flow.Value) bool { return v.Kind == flow.Special || v.Kind == flow.Number })
	if len(values) == 0 {
		return
	}
	row := m.load(values[0])
	typ := cmp.Or(row.Type, values[0].Type, rows.Type)
	id := idOf(row, document)
	for _, embed := range m.prog.Lookup(typ).Embeds {
		id = cmp.Or(id, idOf(m.field(row, embed.Name, nil), document))
	}
	hook, _ := m.method(values[0].Typed(typ), catalog.InsertHook, 0)
	for _, element := range values { // a document may be a list of keys and values
		if name, _ := m.slot(element, "Key").Exact(); name == "_id" {
			id = m.slot(element, "Value")
		}
	}
	_, bottom := row.Slot("")
	switch hidden := bottom != nil && bottom.Kind != flow.Zero; {
	case id != nil && !id.IsZero():
		e.keys = append(e.keys, m.newKey("id", catalog.Precondition, id))
	case hidden && document && (typ == "" || catalog.Covers(packageOf(typ)) || m.prog.Lookup(typ).HasID), hidden && u.sig.Name == "Save",
		hook != nil && hook.Generates, m.prog.Lookup(typ).HasUnique && e.Payload.Born < max(m.loop, m.retrying, 1):
		e.Safety = model.Unresolved
	}
}

// idOf returns the id that a row or a document is given, or nil.
func idOf(row *flow.Value, document bool) (id *flow.Value) {
	for _, name := range []string{"_id", "ID", "Id", "UUID"} {
		if slot, _ := row.Slot(name); slot != nil && (name == "_id" || !document) {
			id = slot
		}
	}
	return id
}

func (m *machine) upserts(clause *flow.Value) bool {
	t := catalog.FindType(m.typeOf(clause))
	return t != nil && t.Upserts
}

// accumulates reports whether any of the values sets a column to an expression that reads it.
func (m *machine) accumulates(v *flow.Value) bool {
	var search func(column string, v *flow.Value, depth int) bool
	search = func(column string, v *flow.Value, depth int) bool {
		content := m.load(v)
		if expression, _ := content.Slot(catalog.Body); expression != nil {
			text, _ := m.textOf(expression)
			return safety.Accumulates(cmp.Or(column, strings.TrimSpace(strings.FieldsFunc(text+" x", func(r rune) bool { return strings.ContainsRune(" +-*", r) })[0])), text)
		}
		previous := ""
		return depth < maxScanDepth && slices.ContainsFunc(content.Parts, func(p flow.Part) bool {
			name := previous
			if previous, _ = p.Value.Exact(); name == "" && strings.Trim(p.Name, "0123456789") != "" && !catalog.IsSetting(p.Name) {
				name = p.Name
			}
			return search(name, p.Value, depth+1)
		})
	}
	return search("", v, 0)
}

// spendsCondition reports whether an ORM's update sets a column that its condition tests, as an optimistic lock does.
func (m *machine) spendsCondition(u *use, statement *flow.Value) bool {
	var columns []string
	for _, v := range m.flatten(statement) {
		columns = append(columns, v.Text)
		for _, p := range m.load(v).Parts {
			columns = append(columns, p.Name)
		}
	}
	return slices.ContainsFunc(m.flatten(m.slot(u.args[0], catalog.Params)), func(condition *flow.Value) bool {
		return slices.ContainsFunc(columns, func(column string) bool { return safety.Pins(condition.Text, column) })
	})
}

// isGuarded reports whether a MongoDB update's filter says that it has not been applied yet.
func (m *machine) isGuarded(u *use) bool {
	args, _ := u.params()
	return len(args) > 1 && m.scan(args[1]).Has(safety.Guard)
}

// judgeDynamo judges the update expressions anywhere in a DynamoDB input.
func (m *machine) judgeDynamo(input *flow.Value, depth int) model.Safety {
	content := m.load(input)
	if expression, _ := content.Slot("UpdateExpression"); expression != nil {
		if !m.field(content, "ConditionExpression", nil).IsZero() {
			return model.Unresolved
		}
		text, _ := m.textOf(m.load(expression))
		number := slices.ContainsFunc(m.slot(content, "ExpressionAttributeValues").Present(), func(values *flow.Value) bool {
			return slices.ContainsFunc(m.load(values).Parts, func(p flow.Part) bool {
				return strings.HasSuffix(p.Value.Type, "MemberN") && strings.Contains(text, p.Name)
			})
		})
		return safety.OfDynamoUpdate(text, number)
	}
	worst := model.Safe
	if _, bottom := content.Slot(""); bottom != nil && bottom.Kind == flow.Unknown && depth <= 1 {
		worst = model.Unresolved
	}
	for _, p := range content.Parts {
		if depth < maxScanDepth && (p.Name == "TransactItems" || p.Name == "Update" || strings.Trim(p.Name, "0123456789") == "") {
			if judged := m.judgeDynamo(p.Value, depth+1); judged == model.Unsafe || worst == model.Safe {
				worst = judged
			}
		}
	}
	return worst
}
