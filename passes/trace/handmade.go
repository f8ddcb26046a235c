package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A breaker or limiter that is written by hand is known by its type's name, and
// by keeping its own counts. Its methods are still followed, so its errors are its own.

// handmadeKind returns the kind of policy whose method a function is, or "".
func (m *machine) handmadeKind(fn *sketch.Func) catalog.Kind {
	if fn == nil || fn.Reach == sketch.Active || fn.IsLiteral() {
		return ""
	}
	kind := catalog.HandmadeKind(fn.Sig.Recv)
	if kind == "" || !slices.ContainsFunc(m.prog.Lookup(fn.Package+"."+fn.Sig.Recv).Methods, m.keepsCount) {
		return ""
	}
	return kind
}

// keepsCount reports whether a method adds to a field of its receiver, or takes from one.
func (m *machine) keepsCount(method string) bool {
	fn := m.prog.Lookup(method).Func
	return fn != nil && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		if in.Op != sketch.Store || slices.Min(in.Args) < 0 {
			return false
		}
		field := &fn.Instrs[in.Args[0]]
		return field.Op == sketch.FieldAddr && field.Args[0] == 0 && fn.Instrs[in.Args[1]].Flags&sketch.Updates != 0
	})
}

// handmade runs a method of such a policy.
func (m *machine) handmade(c *call, to *callee) *flow.Value {
	receiver := c.args[0]
	runs := to.handmade == catalog.Circuit && c.sig.Fails() && c.sig.TakesFunc()
	if !runs && !catalog.Admitting.Starts(c.sig.Name) {
		m.reportTo(receiver)
		return m.resolve(c, to)
	}
	s := settings{catalog.Declared("hand-written", to.handmade), m.load(receiver)}
	policy := m.newPolicy(to.handmade, s, job{call: c, form: model.Gate})
	if !m.scan(receiver).Has(flow.Answer) { // its state may be kept in a store
		m.noteUse(policy, s)
	}
	// A limiter's place in a stack is not judged, since most such limit what comes in.
	if to.handmade == catalog.Circuit {
		m.take(c.at, receiver, policy)
	}
	if runs {
		defer m.release(receiver)
	}
	return m.resolve(c, to)
}

// reportTo is told of any other method of a breaker, such as the one that takes a call's
// result. A breaker that hears of each attempt does not stand outside their retry.
func (m *machine) reportTo(breaker *flow.Value) {
	for _, g := range m.gates {
		if g.Permit == breaker.ID && max(m.loop, m.retrying) > g.Start {
			g.Kind = ""
		}
	}
	m.release(breaker)
}
