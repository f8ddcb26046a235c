package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// An object is a variable, or the content of a map, slice or channel.
type object struct {
	born flow.Time
	// settled is its content when the function being followed is called, if it existed by then.
	settled *flow.Value
	// global names the package variable that it is. typ is the type of any variable.
	global string
	typ    sketch.Type
	// reassigned says that a package variable is set after it is initialised.
	reassigned bool
	// made is where a channel was made, and slots its capacity if that is constant.
	made  *model.Place
	slots int
}

// isSentinel reports whether an object is a package's error variable, which is known by its name.
func (o *object) isSentinel() bool {
	if o.global == "" || o.reassigned {
		return false
	}
	pkg, name := catalog.Split(o.global)
	return o.typ.Kind == sketch.KindError || strings.HasPrefix(name, "Err") && strings.HasSuffix(o.typ.Name, "Error") && catalog.Covers(pkg)
}

// An origin says where a struct was built. Copies of the struct share it.
type origin struct {
	at   *model.Place
	born flow.Time
	id   uint64
	// global names the variable or field that holds it. zero says that it is the package's own, and never set.
	global string
	zero   bool
	// field names the field that a router has been stored in.
	field string
	// repeated says that it is built in a loop, a callback or a handler.
	repeated, escaped bool
}

// A fieldRef says which field an address is that of.
type fieldRef struct{ *sketch.Instr }

func (*object) Entity()  {}
func (*origin) Entity()  {}
func (fieldRef) Entity() {}

// The slots of lists, maps and streams that are not elements.
const (
	length   = "·length"
	anywhere = "·any"      // what was stored under an unknown index
	absorbed = "·absorbed" // what was written to a buffer, hash or builder
)

func (m *machine) newRecord(typ string, at *model.Place) *flow.Value {
	id := m.newID()
	return &flow.Value{Kind: flow.Record, ID: id, Type: typ, Entity: &origin{at: at, born: m.tick(), id: id, repeated: m.repeated > 0}}
}

func (m *machine) newObject(content *flow.Value) *flow.Value {
	p := &flow.Value{Kind: flow.Pointer, ID: m.newID(), Entity: &object{born: m.tick()}}
	if m.mem = m.mem.Set(p.ID, content, nil); m.setup != nil {
		m.setup.objects[p.ID] = p.Entity.(*object)
	}
	return p
}

func originOf(record *flow.Value) *origin {
	if o, ok := record.Entity.(*origin); ok {
		return o
	}
	return new(origin)
}

func fieldAddress(base *flow.Value, in *sketch.Instr) *flow.Value {
	if in.Name == catalog.Self && in.Type.Kind == sketch.KindStruct {
		return base
	}
	return &flow.Value{Kind: flow.Address, ID: flow.Mix(base.ID, flow.Hash(in.Name)), Base: base, Text: in.Name, Entity: fieldRef{in}}
}

func elementAddress(base, index *flow.Value) *flow.Value {
	return &flow.Value{Kind: flow.Address, ID: flow.Mix(base.ID, index.ID), Base: base, Text: slotName(index), Marks: index.Marks}
}

func slotName(index *flow.Value) string {
	if n, ok := index.Number(); ok {
		return strconv.Itoa(int(n))
	}
	if s, ok := index.Exact(); ok {
		return s
	}
	return anywhere
}

// inherited returns the marks that pass from a container to its parts.
func inherited(v *flow.Value) flow.Marks { return flow.Marks{Moved: v.Moved} }

// load returns what p points to. Anything that is no pointer stands for itself.
func (m *machine) load(p *flow.Value) *flow.Value {
	switch p.Kind {
	case flow.Choice:
		contents := flow.Union{Apart: true}
		for _, alt := range p.Parts {
			if alt.Value.Kind != flow.Zero {
				contents.Add(m.load(alt.Value))
			}
		}
		return cmp.Or(contents.Value(), flow.Nil).With(inherited(p))
	case flow.Address:
		if p.Text == catalog.Self {
			return p.Base
		}
		ref, _ := p.Entity.(fieldRef)
		if m.trial != nil && ref.Instr != nil {
			m.trial.loaded(m, p)
		}
		part := m.field(m.load(p.Base), p.Text, ref.Instr).With(inherited(p))
		if ref.Instr == nil {
			return m.withOwnKey(part)
		}
		return part
	case flow.Pointer, flow.Unknown:
		if content := m.mem.Get(p.ID); content != nil {
			return content.With(inherited(p))
		}
		return m.initial(p).With(inherited(p))
	}
	return p
}

// pointee is load for a value that may be optional: where it is nil, so is the result.
func (m *machine) pointee(v *flow.Value) *flow.Value {
	isPointer := func(alt *flow.Value) bool { return alt.Kind == flow.Pointer || alt.Kind == flow.Address }
	if !slices.ContainsFunc(v.Present(), isPointer) {
		return v
	}
	return v.Map(m.load).With(inherited(v))
}

// initial returns what a pointer points to where this path has not written it.
func (m *machine) initial(p *flow.Value) *flow.Value {
	switch o, ok := p.Entity.(*object); {
	case !ok:
		content := p.Derive("*")
		content.Entity = carried(p)
		return content
	case o.global != "":
		return m.variable(o)
	case o.settled != nil:
		return o.settled
	}
	return flow.Nil
}

// field returns a slot of a struct, list or map. in is nil unless it is a Go field.
func (m *machine) field(v *flow.Value, name string, in *sketch.Instr) *flow.Value {
	if name == catalog.Self {
		return v
	}
	switch v.Kind {
	case flow.Choice:
		return v.Map(func(alt *flow.Value) *flow.Value { return m.field(alt, name, in) }).With(inherited(v))
	case flow.Pointer, flow.Address:
		return m.field(m.load(v), name, in)
	case flow.Special:
		return m.failureField(v, name, in)
	case flow.Zero:
		return v
	case flow.Record:
		if name == anywhere {
			return m.anyElement(v)
		}
		slot, bottom := v.Slot(name)
		if slot == nil && bottom != nil {
			return m.field(bottom, name, in).With(inherited(v))
		}
		if slot == nil && in == nil && !catalog.IsSetting(name) {
			slot, _ = v.Slot(anywhere)
		}
		if in != nil && in.Key != "" {
			slot = m.upToDate(v, slot, in)
		}
		if slot == nil && in != nil && in.Key == "" && !catalog.IsSetting(name) && in.Type.Kind != sketch.KindStruct && isConstructed(v) {
			return &flow.Value{ID: flow.Mix(originOf(v).id, flow.Hash(name)), Bits: flow.Input}
		}
		if built := originOf(v).at; slot == nil && built != nil && in != nil && in.Type.Kind == sketch.KindInt {
			return &flow.Value{Kind: flow.Zero, ID: flow.Nil.ID, Entity: built.Frame} // whoever leaves a number out has chosen it
		}
		if slot == nil {
			return flow.Nil
		}
		return m.named(slot, name).With(inherited(v))
	}
	return m.blank(v, name, in)
}

// isConstructed reports whether a library's function built a struct. It may have set any field that the catalog does not list.
func isConstructed(record *flow.Value) bool {
	o := originOf(record)
	return o.global != "" || o.at != nil && o.at.Instr().Sig != nil
}

// blank returns a field of a struct that is out of sight.
func (m *machine) blank(v *flow.Value, name string, in *sketch.Instr) *flow.Value {
	part := v.Derive(name)
	if in == nil && (name == anywhere || name != "" && name[0] <= '9' && name[0] >= '0') {
		return part // any element may be the key that the list holds
	}
	if part.Keys = nil; in == nil && !catalog.IsSetting(name) || in != nil && in.Type.Kind.Scalar() {
		part.Bits &^= flow.Unsettled // what may have been added is another entry
	}
	switch {
	case in == nil:
	case in.Type.Kind == sketch.KindError && v.Entity != nil:
		return m.carriedError(v)
	case v.Has(flow.Answer | flow.Verdict):
		return m.replyField(part, name, in.Type.Kind)
	case in.Key != "":
		if known := m.fieldValue(in.Key, in.Type); known != nil {
			return m.named(known, name).With(inherited(v))
		}
		body, late := m.prog.Lookup(in.Key), m.trial != nil && m.trial.late
		if late && body.Reassigned && isState(in) {
			return m.unknown(part.Plus(flow.Marks{Bits: flow.Volatile})) // whatever an earlier round found it to be
		}
		if late && in.Type.Kind == sketch.KindBool || in.Type.Kind == sketch.KindInt && (body.Reassigned || body.Varies) {
			part.Bits |= flow.Volatile
		}
	}
	return m.named(part, name)
}

// named makes a value carry itself as a key, if the name that it is kept under is a key's.
func (m *machine) named(v *flow.Value, name string) *flow.Value {
	if v.Kind == flow.Zero || m.keyStrength(name) != catalog.SureKey || v.IsZero() || v.Keys != nil {
		return v
	}
	return v.With(flow.Marks{}.WithKey(name, v))
}

func (m *machine) anyElement(list *flow.Value) *flow.Value {
	var all flow.Union
	for _, p := range list.Parts {
		if p.Name != length {
			all.Add(p.Value)
		}
	}
	if _, bottom := list.Slot(""); bottom != nil || all.Value() == nil {
		all.Add(m.unknown(m.scan(list).Plus(flow.Marks{Bits: flow.Input})))
	}
	return all.Value().With(inherited(list))
}

// store makes p point to v. A store through a choice reaches each alternative,
// which is right for whatever reads through the same choice.
func (m *machine) store(p, v *flow.Value) {
	switch p.Kind {
	case flow.Choice:
		for _, alt := range p.Present() {
			m.store(alt, v)
		}
	case flow.Address:
		if _, isField := p.Entity.(fieldRef); isField {
			m.setSlot(p.Base, p.Text, v)
		} else {
			m.setEntry(p.Base, p.Text, v)
		}
	case flow.Pointer, flow.Unknown:
		var initial *flow.Value
		if o, ok := p.Entity.(*object); ok && o.isSentinel() {
			return
		} else if !ok || o.global != "" || o.settled != nil {
			m.escape(v)
			initial = m.initial(p)
			if ok && m.setup != nil {
				m.setup.objects[p.ID] = o
			}
		}
		m.mem = m.mem.Set(p.ID, v, initial)
	}
}

// setSlot replaces one slot of what p points to.
func (m *machine) setSlot(p *flow.Value, name string, v *flow.Value) {
	if name == catalog.Self {
		name = catalog.Inner
		if ctx, _ := m.load(v).Slot(catalog.Context); ctx != nil { // a request is replaced with its copy
			m.setSlot(p, catalog.Context, ctx)
		}
	}
	for _, alt := range p.Present() {
		m.store(alt, m.load(alt).Map(func(r *flow.Value) *flow.Value {
			slot := v
			if old, _ := r.Slot(name); name == anywhere {
				slot = flow.Join(old, v, flow.Marks{})
			} else if (name == catalog.Limit || name == catalog.HeaderLimit) && (r.Has(flow.Shared) || m.isInSDKMethod()) && !v.IsZero() {
				m.bounded[originOf(r).at.Site()] = true
			}
			return r.WithSlot(name, slot)
		}))
	}
}

// slot returns one slot of what p points to.
func (m *machine) slot(p *flow.Value, name string) *flow.Value { return m.field(m.load(p), name, nil) }

// isOld reports whether what p points to existed before a time.
func isOld(p *flow.Value, before flow.Time) bool {
	for p.Kind == flow.Address {
		p = p.Base
	}
	if o, ok := p.Entity.(*object); ok {
		return o.born < before
	}
	return flow.Time(p.Num) < before
}

// fill replaces what p points to with something unknown that has the given marks.
func (m *machine) fill(p *flow.Value, marks flow.Marks) {
	for _, alt := range p.Present() {
		old := m.load(alt)
		// A decoder goes through an interface to the pointer that it holds.
		if o, ok := alt.Entity.(*object); ok && o.typ.Kind == sketch.KindInterface && old.Kind == flow.Pointer {
			alt, old = old, m.load(old)
		}
		switch t := catalog.FindType(old.Type); {
		case alt.Kind == flow.Record:
		case t == nil:
			m.store(alt, m.unknown(marks))
		case slices.Contains(t.Layers, catalog.Retries) && t.Retry.Default == catalog.Unset:
			m.forget(alt) // settings that are read from a file
		}
	}
}

// unseal notes that code out of sight may have set whatever is still unset or empty in the user's own value.
func (m *machine) unseal(p *flow.Value) {
	o, _ := p.Entity.(*object)
	isAnonymous := o != nil && o.typ.Kind == sketch.KindStruct && o.typ.Name == ""
	switch old := m.load(p); {
	case p.Kind != flow.Pointer:
	case old.Kind == flow.Zero, old.Kind == flow.Pointer && m.length(old).IsZero():
		m.store(p, m.input())
	case old.Kind == flow.Record && old.Base == nil && (isAnonymous || old.Type != "" && !catalog.Covers(packageOf(old.Type))):
		open := *old
		open.ID, open.Base = m.newID(), m.input()
		m.store(p, &open)
	}
}

// absorb adds marks to a buffer, hash or builder, and to whatever it writes to.
func (m *machine) absorb(p *flow.Value, marks flow.Marks) {
	for _, alt := range p.Present() {
		for ; alt != nil && slices.Contains([]flow.Kind{flow.Pointer, flow.Address, flow.Unknown}, alt.Kind); alt = alt.Base {
			if old, _ := m.load(alt).Slot(absorbed); old != nil {
				marks = marks.Plus(old.Marks)
			}
			m.setSlot(alt, absorbed, m.unknown(marks))
			if m.rewind(alt); alt.Kind == flow.Address {
				break
			}
		}
	}
}
