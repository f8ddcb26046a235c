package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/directive"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// unseen stands in for a call that may fail and that cannot be followed.
func (m *machine) unseen(c *call, to *callee, marks flow.Marks) *flow.Value {
	if m.setup != nil {
		return m.results(c.sig, marks, nil, nil)
	}
	e := m.abstract(c, "")
	if to.habits&catalog.Inquires != 0 {
		e.Safety = model.Read
	}
	e.claims = len(c.sig.Results) == 2 && c.sig.Results[0].Kind == sketch.KindBool && catalog.Claiming.Starts(c.sig.Name)
	if m.sending == nil && m.isSDKCall(c, to) {
		e.Protocol, e.Effect, m.sending = catalog.API, cmp.Or(c.at.InProject().Instr().Key, e.Effect), &sending{at: c.at, vague: true}
		e.Lingers = lingers(c.at, 0) || safety.Lingers(c.sig.Name)
		defer func() { m.sending = nil }()
	}
	r := m.perform(e, job{call: c, ctx: c.ofKind(sketch.KindContext)})
	answer := r.value.Cause().Plus(flow.Marks{Bits: flow.Input | flow.Hidden | marks.Bits&(flow.Judged|flow.Argument), Moved: marks.Moved, Keys: marks.Keys})
	if e.Safety == model.Read && !makesBody(c.sig) {
		answer.Keys = nil // what is looked up by a key does not carry it
	}
	return m.results(c.sig, answer, nil, r.err)
}

// isSDKCall reports whether a call is that of a dependency's method which takes a context and comes to a client.
// Of a method that has not been read, the name of its type says so.
func (m *machine) isSDKCall(c *call, to *callee) bool {
	if c.sig.Recv == "" || c.ofKind(sketch.KindContext) == nil {
		return false
	}
	if to.fn == nil {
		return m.prog.IsInOtherModule(c.sig.Package) && catalog.Matches(catalog.ClientTypes, c.sig.Recv)
	}
	return to.fn.Dependency && to.fn.Reach == sketch.Active
}

// makesBody reports whether a function returns something that is ready to be sent.
func makesBody(sig *sketch.Signature) bool {
	first := sig.Results[0]
	return first.Kind == sketch.KindSlice && first.Name == "" || isStream(sketch.Var{Type: first}) || first.Name == catalog.HTTPRequest
}

// abstract describes a call by its arguments alone. keyName is a parameter or field that is declared to be its key.
func (m *machine) abstract(c *call, keyName string) *effect {
	e := &effect{Sent: c.at, Effect: cmp.Or(c.spelling(), "the work that it is given"), Chooser: c.at.Frame}
	var payload []*flow.Value
	for i, arg := range c.args[:min(len(c.args), len(c.sig.Params))] {
		name := c.sig.Params[i].Name
		if _, typ := catalog.Split(c.sig.Params[i].Type.Name); m.keyStrength(typ) == catalog.SureKey {
			name = typ
		}
		switch {
		case name != "" && name == keyName, m.keyStrength(name) != catalog.NotKey:
			if !arg.IsZero() {
				e.keys = append(e.keys, m.newKey(name, max(m.keyStrength(name), strengthIf(name == keyName)), arg))
			}
		case name == "key" && m.isTelling(c.sig.Name) && !arg.IsZero() && arg.Keys == nil, namesResult(c.sig.Name, name) && arg.Has(flow.Random):
			e.keys = append(e.keys, m.newKey(name, catalog.MaybeKey, arg))
		case c.sig.Params[i].Type.Kind == sketch.KindContext:
			// The callee may send the key that its context carries.
			if key := m.valueOf(arg, keyOfKey); key.Keys != nil {
				e.keys = append(e.keys, m.newKey(catalog.Key, catalog.MaybeKey, key))
			}
			e.Payload = e.Payload.Plus(m.scan(arg))
			e.Payload.Bits &^= flow.Argument // a context says nothing of what is asked for
		case c.sig.Params[i].Type.Kind == sketch.KindString && catalog.NamesServer(name):
			e.Payload.Moved, e.Destination = max(e.Payload.Moved, arg.Moved), flow.Mix(e.Destination, arg.ID)
		case i == 0 && c.sig.Recv != "":
			if e.Payload.Moved = arg.Moved; c.sig.Params[0].Type.Kind == sketch.KindInterface {
				e.Destination = arg.ID
			}
		default:
			if slot, bottom := m.load(arg).Slot(keyName); keyName != "" && slot != nil && !slot.IsZero() {
				e.keys = append(e.keys, m.newKey(keyName, catalog.SureKey, slot))
				arg = m.load(arg).WithSlot(keyName, flow.Nil)
			} else if bottom != nil && bottom.Kind == flow.Unknown && m.hasKeyField(c, i, keyName) {
				e.keys = append(e.keys, m.newKey(keyName, catalog.Precondition, bottom))
			}
			if payload = append(payload, arg); usesUp(c, i) {
				e.body = arg
			} else if body, _ := m.load(arg).Slot("Body"); body != nil && c.sig.Fails() && m.isStream(body) && !catalog.Covers(packageOf(c.sig.Params[i].Type.Name)) {
				e.body = body
			}
		}
	}
	content := m.scan(payload...)
	e.Payload, e.Rerouted = e.Payload.Plus(content), e.Destination != 0 && len(payload) > 0 && e.Payload.Moved > content.Moved
	e.whole, e.keys, e.Content = e.Payload, append(e.keys, m.keysOf(e.Payload)...), identity(payload)
	return e
}

// namesResult reports whether a parameter is the id of what a function makes, as refundID is in Refund.
func namesResult(function, param string) bool {
	thing, isID := strings.CutSuffix(param, "ID")
	return isID && thing != "" && strings.HasSuffix(strings.ToLower(function), strings.ToLower(thing))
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
