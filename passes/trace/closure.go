package trace

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A closure is a function value.
type closure struct {
	sig      *sketch.Signature
	captured []*flow.Value
	made     *model.Place
	// scope is the frame that it was made in, and born the time.
	scope  *frame
	born   flow.Time
	value  *flow.Value
	called bool
}

// A native is a function value that the model itself provides.
type native func(*call) *flow.Value

func (*closure) Entity() {}
func (native) Entity()   {}

func (m *machine) makeClosure(index int32, in *sketch.Instr) *flow.Value {
	c := &closure{sig: in.Sig, captured: m.args(in), made: m.frame.At(index), scope: m.frame, born: m.now}
	c.value = m.special(c, flow.Marks{})
	if m.recording() && strings.Contains(in.Sig.Name, "$") {
		m.closures = append(m.closures, c)
	}
	return c.value
}

// makerArgs returns the arguments of the function that made it.
func (c *closure) makerArgs() []*flow.Value { return c.scope.regs[:len(c.scope.Func.Sig.Params)] }

// work identifies what a function value does: where it is written, and the functions that it may wrap.
func (c *closure) work() uint64 {
	id := siteID(c.made)
	for _, arg := range c.makerArgs() {
		if wrapped, ok := arg.Entity.(*closure); ok {
			id = flow.Mix(id, wrapped.work())
		}
	}
	return id
}

// callValue calls a function value.
func (m *machine) callValue(c *call, fn *flow.Value) *flow.Value {
	return m.one(fn, func(fn *flow.Value) *flow.Value {
		switch e := fn.Entity.(type) {
		case native:
			return e(c)
		case *canceller:
			return m.cancel(e)
		case *closure:
			e.called = e.called || m.recording()
			inner := c.to(e.sig, slices.Concat(c.args, e.captured))
			if e.sig.Recv != "" {
				inner.args = slices.Concat(e.captured, c.args)
			}
			inner.closure, inner.made = e, e.made
			return m.callFunc(inner)
		}
		if len(c.args) == 1 && isLoopBody(c.args[0]) {
			return m.iterate(c, fn)
		}
		if fn.Kind == flow.Pointer && len(c.args) == 1 && m.isCatalogued(c.args[0]) {
			m.merge(&use{call: c}, c.args[0], fn) // a library's option, applied by hand
			return m.results(c.sig, flow.Marks{}, nil, nil)
		}
		return m.unresolved(c, fn)
	})
}

// callback calls a function value for code that is out of sight, with unknown arguments.
func (m *machine) callback(at *model.Place, fn *flow.Value) *flow.Value {
	return m.callWith(at, fn, func(sketch.Type) *flow.Value { return nil })
}

var failing = &sketch.Signature{Results: []sketch.Type{{Kind: sketch.KindError}}}

// callWith calls a function value, asking supply for each argument by its type.
func (m *machine) callWith(at *model.Place, fn *flow.Value, supply func(sketch.Type) *flow.Value) *flow.Value {
	return m.one(fn, func(fn *flow.Value) *flow.Value {
		c := &call{at: at, sig: signatureOf(fn)}
		params := c.sig.Params
		if e, ok := fn.Entity.(*closure); ok && c.sig.Recv != "" {
			params = params[len(e.captured):]
		}
		for _, param := range params {
			arg := supply(param.Type)
			if arg == nil {
				arg = m.unknown(flow.Marks{Bits: flow.Input | flow.Argument})
			}
			c.args = append(c.args, arg)
		}
		return m.callValue(c, fn)
	})
}

// signatureOf returns that of a function value, taking an unknown one to return an error.
func signatureOf(fn *flow.Value) *sketch.Signature {
	for _, alt := range fn.Alternatives() {
		if e, ok := alt.Entity.(*closure); ok {
			return e.sig
		}
	}
	return failing
}

// callbacks runs the function values that a call is given, and returns the error that one of them returns.
func (m *machine) callbacks(c *call, marks flow.Marks) (err *flow.Value, ran bool) {
	for _, arg := range c.args {
		fn, ok := arg.Entity.(*closure)
		if !ok || fn.called && m.recording() && !m.policed || m.calleeOf(fn.sig).fn == nil {
			continue
		}
		registers := catalog.Registering.In(c.sig.Name)
		if ran = true; registers && m.trial != nil {
			continue // it is no part of the attempt
		}
		run := func() {
			if m.repeated = m.tick(); registers {
				// What it is handed later was not made by whoever registers it.
				m.parted, marks.Born, marks.Bits = m.repeated, 0, marks.Bits&^flow.Random
			}
			result := m.callWith(c.at, arg, func(t sketch.Type) *flow.Value {
				if i := slices.IndexFunc(c.sig.Params, isContext); i >= 0 && t.Kind == sketch.KindContext && c.sig.Package == "sync" {
					return c.args[i]
				}
				return m.unknown(marks.Plus(flow.Marks{Bits: flow.Input}))
			})
			if !m.dead && fn.sig.Fails() {
				err = lastOf(result)
			}
		}
		switch spawns := catalog.Matches(catalog.Spawning, c.sig.Name); {
		case spawns && c.sig.Package == "sync":
			m.spawn(run)
		case spawns:
			m.handOff(run)
		default:
			before := m.here()
			m.aside(run)
			if !catalog.Matches(catalog.Running, c.sig.Name) && !c.sig.Fails() {
				m.resume(join(before, m.here())) // it may never be called
			}
		}
	}
	switch {
	case c.sig.Recv == "" || m.trial == nil && !m.policed:
	case err != nil && !c.sig.Fails():
		// A group keeps its first error for Wait.
		if m.trial == nil || !m.isSet(m.slot(c.args[0], catalog.Result)) {
			m.setSlot(c.args[0], catalog.Result, err)
		}
	case catalog.Matches(catalog.Joining, c.sig.Name) && c.sig.Fails():
		err, _ = m.load(c.args[0]).Slot(catalog.Result)
	}
	return err, ran
}
