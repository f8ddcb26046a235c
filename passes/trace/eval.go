package trace

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// eval runs an instruction that does not end its block.
func (m *machine) eval(index int32, in *sketch.Instr) *flow.Value {
	switch in.Op {
	case sketch.Copy:
		return m.arg(in, 0)
	case sketch.Box:
		return m.box(index, in)
	case sketch.Closure:
		return m.makeClosure(index, in)
	case sketch.Alloc:
		return m.alloc(index, in)
	case sketch.Composite:
		return m.composite(index, in)
	case sketch.Unary:
		return m.unary(in.Name, m.arg(in, 0))
	case sketch.Binary:
		return m.binary(index, in)
	case sketch.Load:
		m.noteStripped(m.arg(in, 0))
		if in.Type.Kind == sketch.KindContext && m.frame.Func.Instrs[max(in.Args[0], 0)].Op == sketch.Global {
			return m.sharedContext(m.frame.At(index), m.load(m.arg(in, 0)))
		}
		v := m.load(m.arg(in, 0))
		if r, ok := v.Entity.(*reading); ok && r.tried && r.lenient && m.trial != nil && !m.frame.Func.Dependency {
			m.trial.readsStatus = true
		}
		return v
	case sketch.Store:
		m.assign(index, in)
	case sketch.FieldAddr:
		return fieldAddress(m.arg(in, 0), in)
	case sketch.Field:
		return m.field(m.arg(in, 0), in.Name, in)
	case sketch.IndexAddr:
		return elementAddress(m.arg(in, 0), drawn(m.arg(in, 1)))
	case sketch.Index:
		if text := m.arg(in, 0); m.arg(in, 1).IsZero() && startsKnown(text) {
			return flow.Num(float64(text.Text[0]))
		}
		return m.field(m.arg(in, 0), slotName(m.arg(in, 1)), nil).With(drawn(m.arg(in, 1)).Marks)
	case sketch.Lookup:
		m.trial.lookedUp(m, m.arg(in, 0), m.arg(in, 1))
		return withOK(in)(m.entry(m.arg(in, 0), m.arg(in, 1)))
	case sketch.MapUpdate:
		m.noteTicked(in)
		m.trial.replaced(m, m.arg(in, 0), m.arg(in, 1), m.arg(in, 2))
		m.mapSet(m.arg(in, 0), m.arg(in, 1), m.arg(in, 2))
	case sketch.Slice:
		return m.slice(index, in)
	case sketch.Next:
		return m.next(m.arg(in, 0))
	case sketch.Extract:
		return m.extract(in)
	case sketch.Assert:
		if m.lacksMethod(m.arg(in, 0), in.Name) {
			return withOK(in)(flow.Nil, flow.False)
		}
		return withOK(in)(m.assert(m.arg(in, 0), in.Type))
	case sketch.TypeSwitch:
		return m.typeSwitch(in)
	case sketch.Call, sketch.Invoke, sketch.Dynamic, sketch.Builtin:
		return m.callInstr(index, in)
	case sketch.Send:
		m.sendOn(m.frame.At(index), m.arg(in, 0), m.arg(in, 1))
	case sketch.Receive:
		return withOK(in)(m.receive(m.frame.At(index), m.arg(in, 0)))
	case sketch.Select:
		return m.choose(m.frame.At(index), in)
	case sketch.RunDefers:
		m.runDefers()
	case sketch.Opaque:
		return m.unknown(m.scan(m.args(in)...))
	}
	return flow.Nil
}

// withOK shapes the result of an instruction that may come with a bool.
func withOK(in *sketch.Instr) func(v, ok *flow.Value) *flow.Value {
	if in.Flags&sketch.CommaOK != 0 {
		return func(v, ok *flow.Value) *flow.Value { return flow.NewTuple(v, ok) }
	}
	return func(v, _ *flow.Value) *flow.Value { return v }
}

func (m *machine) box(index int32, in *sketch.Instr) *flow.Value {
	v := m.arg(in, 0)
	if v.Kind == flow.Zero && m.frame.Func.Instrs[in.Args[0]].Type.Kind == sketch.KindStruct {
		return m.newRecord(in.Name, m.frame.At(index))
	}
	if in.Name == "" || v.Kind == flow.Zero {
		return v
	}
	if v.Kind == flow.Unknown && (v.Entity == nil || v.Entity == harmless{}) && in.Type.Kind == sketch.KindError {
		// An interface that holds anything is not nil, and this one is of no retry library's type.
		v = new(*v)
		if v.Entity = (present{}); !isPermanentType(in.Name) {
			v.Bits |= flow.Unmarked
		}
	}
	return v.Typed(in.Name)
}

func (m *machine) alloc(index int32, in *sketch.Instr) *flow.Value {
	content := flow.Nil
	switch {
	case in.Name == "array":
		content = content.WithSlot(length, flow.Num(in.Num))
	case in.Name == "" && len(in.Args) > 0:
		content = content.WithSlot(length, m.arg(in, 0))
	case in.Type.Kind == sketch.KindStruct:
		content = m.newRecord(in.Type.Name, m.frame.At(index))
	}
	p := m.newObject(content)
	o := p.Entity.(*object)
	if o.typ, o.slots = in.Type, int(in.Num); in.Type.Kind == sketch.KindChan && m.recording() {
		o.made = m.frame.At(index)
	}
	if content.Kind == flow.Record && in.Flags&sketch.Unused == 0 {
		m.noteBuilt(p)
	}
	return p
}

func (m *machine) composite(index int32, in *sketch.Instr) *flow.Value {
	at := m.frame.At(index)
	r := m.newRecord(in.Type.Name, at)
	for _, arg := range in.Args {
		field := &m.frame.Func.Instrs[arg]
		v := m.arg(field, 0)
		if v.Kind == flow.Zero && field.Type.Kind == sketch.KindStruct && field.Type.Name == catalog.HTTPClient {
			v = m.newRecord(catalog.HTTPClient, m.frame.At(arg))
		}
		m.noteStored(at, field, v)
		switch {
		case field.Name != catalog.Self:
			r.Parts = append(r.Parts, flow.Part{Name: field.Name, Value: v})
		case v.Kind == flow.Record:
			r.Parts = append(r.Parts, v.Parts...)
		default:
			r.Parts = append(r.Parts, flow.Part{Name: catalog.Inner, Value: v})
		}
	}
	if in.Name == "array" {
		r.Parts = append(r.Parts, flow.Part{Name: length, Value: flow.Num(in.Num)})
	}
	return r
}

// assign runs a store.
func (m *machine) assign(index int32, in *sketch.Instr) {
	address, v := m.arg(in, 0), m.arg(in, 1)
	if ref, ok := address.Entity.(fieldRef); ok {
		if in.Args[1] >= 0 && m.frame.Func.Instrs[in.Args[1]].Flags&sketch.Updates != 0 && catalog.IsTimeout(ref.Name) {
			m.withdrawLimit(m.load(address))
		}
		m.noteStored(m.frame.At(index), ref.Instr, v)
		m.keepPrimed(v)
	} else if o, ok := address.Entity.(*object); ok {
		m.noteKept(o.global, v)
	}
	if t := m.trial; t != nil {
		if isConstant(v) && address.Kind == flow.Address && isOld(address, t.start) {
			m.noteTurned(m.load(address), v, m.frame.Func.Instrs[max(in.Args[0], 0)].Type.Kind)
		}
		v = t.stored(m, address, v, m.advances(in.Args[1]))
	} else if m.advances(in.Args[1]) && (m.repeated > 0 || m.retrying > 0) && v.Kind != flow.Text {
		v = m.unknown(v.Plus(flow.Marks{Bits: flow.Volatile, Moved: m.loop})) // a counter
	}
	if m.store(address, v); v.Kind == flow.Record && catalog.IsStream(v.Type) {
		m.rewind(address)
	}
	if m.setup != nil {
		m.noteAmended(address)
	}
	if request := m.requestOfQuery(in); request != nil {
		m.setSlot(request, catalog.Params, v)
	}
}

// requestOfQuery returns req if a store is "req.URL.RawQuery = ...", and else
// nil. A request keeps its URL as text, which has no fields.
func (m *machine) requestOfQuery(store *sketch.Instr) *flow.Value {
	in := store
	for _, step := range []sketch.Instr{{Op: sketch.FieldAddr, Name: "RawQuery"}, {Op: sketch.Load}, {Op: sketch.FieldAddr, Name: catalog.URL}} {
		if in = &m.frame.Func.Instrs[max(in.Args[0], 0)]; in.Op != step.Op || in.Name != step.Name {
			return nil
		}
	}
	return m.arg(in, 0)
}

// advances reports whether an instruction steps a value that it has just loaded, as in n++ or xs = xs[1:].
func (m *machine) advances(index int32) bool {
	instrs := m.frame.Func.Instrs
	if index < 0 || instrs[index].Op != sketch.Binary && instrs[index].Op != sketch.Slice {
		return false
	}
	in := &instrs[index]
	if in.Name == "%" && in.Args[0] >= 0 && instrs[in.Args[0]].Name == "+" { // it goes round a ring
		step := instrs[in.Args[0]].Args[0]
		return step >= 0 && instrs[step].Op == sketch.Load
	}
	if in.Op == sketch.Slice && isGiven(in.Args[2]) && m.arg(in, 2).IsZero() && instrs[in.Args[2]].Op <= sketch.Number {
		return false // it empties a list
	}
	return in.Args[0] >= 0 && instrs[in.Args[0]].Op == sketch.Load && (in.Flags&sketch.Updates != 0 || in.Op == sketch.Slice)
}

func (m *machine) slice(index int32, in *sketch.Instr) *flow.Value {
	v := m.arg(in, 0)
	hasLow, hasHigh := isGiven(in.Args[1]), isGiven(in.Args[2])
	if !hasLow && !hasHigh {
		return v
	}
	bounds := m.scan(m.args(in)[1:]...)
	if in.Type.Kind == sketch.KindString && startsKnown(v) && m.arg(in, 1).ID == flow.True.ID && !hasHigh {
		rest := flow.Str(v.Text[1:]) // a path without its first slash
		rest.ID, rest.Marks, rest.Entity = flow.Mix(v.ID, 1), v.Marks, v.Entity
		return rest
	}
	if in.Type.Kind == sketch.KindString {
		return v.Derive(strconv.Itoa(int(index))).With(m.scan(v).Plus(bounds))
	}
	if n, ok := m.arg(in, 2).Number(); ok && !hasLow && m.frame.Func.Instrs[in.Args[0]].Op == sketch.Alloc {
		m.setSlot(v, length, flow.Num(n)) // make with constant sizes
		return v
	}
	part := m.unknown(m.scan(v).Plus(bounds).WithKeysMoved(bounds.Moved))
	part.Base = v
	return part
}

func isGiven(operand int32) bool { return operand >= 0 }

func (m *machine) extract(in *sketch.Instr) *flow.Value {
	v := m.arg(in, 0).Map(func(tuple *flow.Value) *flow.Value {
		if i := int(in.Num); tuple.Kind == flow.Tuple && i < len(tuple.Parts) {
			return tuple.Parts[i].Value
		}
		return m.unknown(tuple.Marks)
	})
	if from := &m.frame.Func.Instrs[max(in.Args[0], 0)]; from.Op == sketch.Select && from.Flags&sketch.Polling != 0 && catalog.IsConnection(in.Type.Name) {
		return m.input() // a pool's connections all lead to one server
	}
	if s, ok := v.Entity.(*scope); ok && in.Flags&sketch.Unused != 0 && s.kind == timed && s.at.Frame == m.frame.Frame {
		m.dropped(m.frame.At(in.Args[0]))
	}
	return v
}

// assert returns v as a value of another type, and whether it is one.
func (m *machine) assert(v *flow.Value, t sketch.Type) (value, ok *flow.Value) {
	ok = v.Map(func(alt *flow.Value) *flow.Value { return m.hasType(alt, t) })
	if holds, known := m.truth(ok); known && !holds {
		return flow.Nil, flow.False
	}
	if m.trial != nil && t.Kind == sketch.KindBool && v.Has(flow.Forwarded) {
		return v.With(judged), ok.With(judged) // a caller's hint, which may ask for a retry
	}
	return m.narrowed(v, t), ok
}

// narrowed returns those alternatives of a value that may have a type.
func (m *machine) narrowed(v *flow.Value, t sketch.Type) *flow.Value {
	other := func(alt *flow.Value) bool {
		return alt.Kind != flow.Special && alt.Type != "" && m.hasType(alt, t).IsZero()
	}
	if v.Kind != flow.Choice || !slices.ContainsFunc(v.Present(), other) {
		return v
	}
	return cmp.Or(v.Map(func(alt *flow.Value) *flow.Value {
		if other(alt) {
			return nil
		}
		return alt
	}), flow.Nil)
}

func (m *machine) hasType(v *flow.Value, t sketch.Type) *flow.Value {
	if t.Kind == sketch.KindError && t.Name != "" {
		t.Kind = sketch.KindInterface // not every error has its methods
	}
	concrete := t.Kind != sketch.KindInterface && t.Kind != sketch.KindError && t.Kind != sketch.KindContext
	switch e := v.Entity.(type) {
	case *failure:
		return m.failureIs(e, t.Name, v.Marks)
	case *fault:
		return flow.Bool(t.Kind == sketch.KindError)
	}
	switch {
	case v.Kind == flow.Zero:
		return flow.False
	case concrete && v.Type != "":
		return flow.Bool(v.Type == t.Name)
	case concrete && t.Name != "" && m.load(v).Type == t.Name:
		return flow.True
	case t.Kind == sketch.KindInterface && v.Type != "" && !catalog.IsStandard(v.Type) && m.isError(v):
		return m.implements(v, t)
	}
	return v.Derive(t.Name)
}

// lacksMethod reports whether a value has a type of this package that certainly has no method of a name.
func (m *machine) lacksMethod(v *flow.Value, name string) bool {
	return name != "" && packageOf(v.Type) == m.prog.Path && len(m.prog.Lookup(v.Type).Embeds) == 0 && m.prog.Lookup(v.Type+"."+name).Func == nil
}

func (m *machine) typeSwitch(in *sketch.Instr) *flow.Value {
	v := m.arg(in, 0)
	results := slices.Repeat([]*flow.Value{v}, len(in.Args)+1)
	for i, arg := range in.Args[1:] {
		results[i+1] = m.narrowed(v, m.frame.Func.Instrs[arg].Type)
	}
	results[0] = v.Map(func(alt *flow.Value) *flow.Value {
		var taken *flow.Value
		for i, arg := range in.Args[1:] {
			matches := m.equal(alt, flow.Nil)
			if t := &m.frame.Func.Instrs[arg]; t.Flags&sketch.Unused == 0 {
				matches = m.hasType(alt, t.Type)
			}
			holds, known := m.truth(matches)
			if holds || !known {
				taken = flow.Join(taken, flow.Num(float64(i)), matches.Cause().Because(matches.ID))
			}
			if holds {
				return taken
			}
		}
		return flow.Join(taken, flow.Num(-1), alt.Cause().Because(alt.ID))
	})
	return flow.NewTuple(results...)
}

func (m *machine) builtin(c *call) *flow.Value {
	switch name := c.in.Name; name {
	case "len":
		return m.length(c.args[0])
	case "append":
		return m.concat(c.args...)
	case "min", "max":
		v := c.args[0]
		for _, other := range c.args[1:] {
			v = m.operate(name, v, other, sketch.KindFloat)
		}
		return v
	case "copy":
		m.absorb(c.args[0], m.scan(c.args[1]))
	case "close":
		m.sendOn(c.at, c.args[0], flow.Nil)
	case "recover":
		return flow.Nil
	case "delete", "clear":
		m.trial.evicted(m)
		m.fill(c.args[0], m.scan(c.args[0]))
	}
	return m.unknown(m.scan(c.args...))
}

// drawn marks an index that is chosen at random as that of another item.
func drawn(index *flow.Value) *flow.Value {
	if !index.Has(flow.Random) {
		return index
	}
	return index.With(flow.Marks{Moved: index.Born})
}
