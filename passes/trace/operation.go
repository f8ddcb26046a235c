package trace

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// operation runs a behaviour that is built in. It returns nil to leave the result to the catalog.
func (m *machine) operation(u *use) *flow.Value {
	for _, family := range []func(*use, *flow.Value) *flow.Value{m.contextOp, m.errorOp, m.timeOp, m.textOp, m.dataOp, m.scheduleOp, m.gateOp, m.decoratorOp, m.routerOp} {
		if result := family(u, m.operand(u)); result != nil {
			return result
		}
	}
	return nil
}

// returning returns v as the first result of a call that does not fail.
func (m *machine) returning(u *use, v *flow.Value) *flow.Value {
	if len(u.sig.Results) == 1 {
		return v
	}
	return m.results(u.sig, v.Cause(), v, flow.Nil)
}

func (m *machine) errorOp(u *use, v *flow.Value) *flow.Value {
	switch op := u.entry.Op; op {
	case catalog.NewError:
		return m.newFault(u.args, false, 0)
	case catalog.NewStatus:
		status := m.newFault(u.args, false, 0)
		status.Entity.(*fault).code = v
		return status
	case catalog.Postpone:
		m.wait(&pause{at: u.at})
		return m.newFault(u.args, false, 0)
	case catalog.Errorf:
		return m.errorf(u, v)
	case catalog.WrapError:
		return m.wrapUnlessNil(m.errorArgs(u.call), 0)
	case catalog.CollectError:
		m.store(v, m.wrapUnlessNil([]*flow.Value{m.load(v), u.args[1]}, 0))
		return m.not(m.equal(u.args[1], flow.Nil))
	case catalog.MarkPermanent, catalog.MarkRetryable:
		marked := m.wrapUnlessNil(u.args[:1], op)
		for alt := range marked.All() {
			if f, ok := alt.Entity.(*fault); ok {
				f.marker = u.sig.Package
			}
		}
		return marked
	case catalog.Recoverable:
		return m.not(m.hasMark(v, catalog.MarkPermanent))
	case catalog.IsKnownTransient:
		return m.isKnownTransient(v)
	case catalog.CheckStatus:
		return m.checkStatus(v)
	case catalog.ErrorsIs:
		return m.errorsIs(u.at, v, u.args[1])
	case catalog.ErrorsAs:
		if len(u.args) == 1 {
			return flow.NewTuple(m.errorsAs(v, m.resultType(u)))
		}
		match, found := m.errorsAs(v, m.targetType(u.args[1]))
		m.store(u.args[1], match)
		return found
	case catalog.StatusCode:
		return m.codeOf(v)
	case catalog.IsErrorStatus:
		return m.operate(">=", m.slot(v, catalog.Status), flow.Num(400), sketch.KindBool)
	case catalog.IsSuccessStatus:
		return m.equal(m.operate("/", m.slot(v, catalog.Status), flow.Num(100), sketch.KindInt), flow.Num(2))
	}
	return nil
}

// targetType returns the type of the variable whose address errors.As is given.
func (m *machine) targetType(target *flow.Value) sketch.Type {
	if o, ok := target.Entity.(*object); ok {
		return o.typ
	}
	return sketch.Type{Kind: sketch.KindInterface}
}

// resultType returns the type of the first result at this call of a generic function.
func (m *machine) resultType(u *use) sketch.Type {
	instrs := u.at.Func.Instrs[u.at.Index:]
	if i := slices.IndexFunc(instrs, func(in sketch.Instr) bool { return in.Op == sketch.Extract && in.Args[0] == u.at.Index && in.Num == 0 }); i >= 0 {
		return instrs[i].Type
	}
	return sketch.Type{Kind: sketch.KindInterface}
}

// codeOf returns the gRPC code of an error.
func (m *machine) codeOf(err *flow.Value) *flow.Value {
	return err.Map(func(err *flow.Value) *flow.Value {
		switch e := err.Entity.(type) {
		case *failure:
			return m.special(newReading(e.ending, grpcCode), err.Marks)
		case *fault:
			if e.code != nil {
				return e.code
			}
			if len(e.wraps) > 0 {
				return m.codeOf(e.wraps[0])
			}
		}
		if err.Kind == flow.Zero {
			return err
		}
		if m.trial != nil && m.hit {
			return err.Derive("code").With(judged) // it may have a GRPCStatus method
		}
		return err.Derive("code")
	})
}

func (m *machine) dataOp(u *use, v *flow.Value) *flow.Value {
	args, _ := u.params()
	switch u.entry.Op {
	case catalog.Inert:
		if m.isOnTheSide() {
			m.touchSocket(u.call, 0, true) // it may be closed from the side
		}
		return m.results(u.sig, flow.Marks{}, nil, nil)
	case catalog.Hand:
		m.handed(v, 2)
	case catalog.OfProcess:
		return m.results(u.sig, flow.Marks{Bits: flow.Shared}, nil, nil)
	case catalog.Itself:
		if len(u.sig.Results) == 2 && u.sig.Results[1].Kind == sketch.KindBool {
			return flow.NewTuple(v, flow.True)
		}
		return m.returning(u, v)
	case catalog.Generate:
		marks := m.scan(args...).Plus(flow.Marks{Bits: flow.Random, Born: m.birth(u.at)})
		if u.sig.Package == "sync/atomic" {
			marks.Bits |= flow.Volatile
			if m.trial != nil && m.hit && isOld(v, m.trial.start) {
				m.absorb(v, flow.Marks{Moved: m.advance()}) // it may pick the next server
			}
		}
		if m.setup != nil && m.own(u.at) {
			marks.Bits |= flow.Homemade
		}
		if m.setup != nil && m.setup.collects {
			marks.Bits |= flow.Input // it is made for each entry
		}
		if u.sig.Name == "Read" {
			m.fill(args[0], marks)
			m.absorb(args[0], marks)
		}
		return m.results(u.sig, marks, nil, nil)
	case catalog.GenerateKey:
		return m.named(m.unknown(flow.Marks{Bits: flow.Random, Born: m.tick()}), catalog.Key)
	case catalog.AttemptNumber:
		return m.attemptNumber()
	case catalog.PointerTo:
		return m.newObject(v)
	case catalog.ListContains:
		if u.sig.Name == "Contains" {
			return m.contains(v, func(element *flow.Value) *flow.Value { return m.equal(args[1], element) })
		}
		return m.contains(v, func(element *flow.Value) *flow.Value {
			return m.callWith(u.at, args[1], func(sketch.Type) *flow.Value { return element })
		})
	case catalog.Append:
		return m.newList(m.flatten(m.newList(args...))...)
	case catalog.Reorder:
		m.fill(v, m.scan(v))
		return flow.Nil
	case catalog.Enumerate:
		return m.enumerate(u, v)
	case catalog.Pipe:
		for _, fn := range m.flatten(args[0]) {
			v = m.callWith(u.at, fn, func(sketch.Type) *flow.Value { return v })
		}
		return v
	case catalog.FirstSet:
		return m.firstSet(m.elements(v))
	case catalog.Once:
		m.escape(v)
		id := m.newID()
		return m.special(native(func(c *call) *flow.Value {
			result := m.once(id, func() *flow.Value { return m.callValue(c, v) })
			m.escape(result)
			return result.Map(func(v *flow.Value) *flow.Value { return aged(v, u.at.Setup) })
		}), flow.Marks{})
	case catalog.DoOnce:
		result := m.once(v.ID, func() *flow.Value { return m.opaque(u.call, &callee{covered: true}) })
		if isOld(v, m.repeated) {
			m.escape(args[0]) // what it has set is kept for later calls
		}
		return result
	case catalog.MapSet:
		m.mapSet(v, headerName(args[0]), args[1])
		return flow.Nil
	case catalog.MapSetAll:
		entries := args[len(args)-1]
		m.absorb(v, m.scan(entries))
		if source := m.load(entries); source.Kind == flow.Unknown && source.Has(flow.Argument|flow.Hidden) {
			m.absorb(v, flow.Marks{Bits: flow.Unsettled})
		}
		return flow.Nil
	case catalog.MapGet:
		value, _ := m.lookup(v, headerName(args[0]))
		if value.Kind == flow.Unknown && !value.Has(flow.Answer|flow.Verdict) && m.load(v).Kind == flow.Unknown {
			return value.With(flow.Marks{Bits: flow.Forwarded})
		}
		return value
	case catalog.CopyHeader:
		m.setSlot(u.subject, catalog.Header, m.newObject(m.load(m.slot(u.subject, catalog.Header))))
	case catalog.NewStream:
		return m.newStream(u)
	case catalog.Drain:
		return m.drain(u, v)
	case catalog.Rewind:
		if !onlyTells(args) {
			m.seek(v)
		}
		return m.results(u.sig, flow.Marks{}, nil, nil)
	case catalog.Register:
		m.register(u, v)
	}
	return nil
}

// register keeps a call's settings under their name, or those of a table under theirs.
func (m *machine) register(u *use, table *flow.Value) {
	entries := m.load(table).Parts
	if u.subject != nil {
		name, _ := m.slot(u.subject, catalog.Name).Exact()
		entries = []flow.Part{{Name: name, Value: m.load(u.subject)}}
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry flow.Part) bool { return entry.Name == length })
	if len(entries) == 0 || slices.ContainsFunc(entries, func(entry flow.Part) bool { return entry.Name == anywhere || !m.isCatalogued(entry.Value) }) {
		m.settings[""] = m.input() // any name may be configured
		return
	}
	for _, entry := range entries {
		if m.settings[entry.Name] = settle(entry.Value); m.setup == nil {
			m.noteLimit(u.at, m.slot(entry.Value, catalog.Limit), catalog.FindType(entry.Value.Type).Unit)
		}
	}
}

// once runs f and returns its result. The later rounds of a trial get the result of the first.
func (m *machine) once(id uint64, f func() *flow.Value) *flow.Value {
	cell := flow.Mix(id, 12)
	if kept := m.mem.Get(cell); kept != nil {
		return kept
	}
	result := f()
	if m.trial != nil {
		m.mem = m.mem.Set(cell, result, nil)
	}
	return result
}

// firstSet returns the first of the values that is not zero.
func (m *machine) firstSet(values []*flow.Value) *flow.Value {
	var first *flow.Value
	for _, v := range values {
		for _, alt := range v.Present() {
			first = flow.Join(first, alt.With(inherited(v)), flow.Marks{})
		}
		if m.isSet(v) {
			break
		}
	}
	return cmp.Or(first, flow.Nil)
}

// aged returns a value that was made once, however often it is asked for.
// Unless it is shared, it may belong to one operation.
func aged(v *flow.Value, shared bool) *flow.Value {
	old := *v
	if old.Born, old.Keys = 0, nil; !shared {
		old.Bits |= flow.Input
	}
	return &old
}
