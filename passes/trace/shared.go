package trace

import (
	"go/token"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// knowledge holds what fields and package variables contain when a function
// is called. It is learnt on demand, by running the functions that set them.
type knowledge struct {
	globals map[string]*flow.Value
	fields  map[string]*flow.Value
	setups  map[string]*setup
	// settings holds the policies that libraries keep by name.
	settings map[string]*flow.Value
	// configuring is set while functions are run for such settings.
	configuring bool
	nesting     int
	// spent counts the instructions of the setups that the outermost one has waited for.
	spent int
}

// A setup is the run of one function that sets fields or variables.
type setup struct {
	// stored lists the values that it stores, by field.
	stored map[string][]*flow.Value
	// objects holds what it made or changed.
	objects    map[uint64]*object
	dependency bool
	// collects says that it adds an entry to a map or list that was there before.
	collects bool
}

// maxNesting bounds the setups that wait for one another.
const maxNesting = 6

// runSetup runs a function, once, and keeps the objects that it leaves behind.
func (m *machine) runSetup(symbol string) *setup {
	if s := m.setups[symbol]; s != nil {
		return s
	}
	s := &setup{stored: map[string][]*flow.Value{}, objects: map[uint64]*object{}}
	fn := m.prog.Lookup(symbol).Func
	if m.nesting == 0 {
		m.spent = 0
	}
	if fn == nil || m.nesting == maxNesting || m.spent > setupBudget || fn.Dependency && m.nesting > 0 && m.setup.dependency && !strings.HasSuffix(symbol, ".init") {
		return s
	}
	m.setups[symbol], s.dependency = s, fn.Dependency
	s.collects = collects(fn)
	outer := m.run
	m.run = &run{setup: s, budget: setupBudget}
	if fn.Sig.Recv != "" && fn.Reach != sketch.Active {
		m.budget = idleBudget // it changes data, and builds no client
	}
	m.nesting++
	m.runRoot(&model.Frame{Func: fn, Setup: true})
	m.mem.Each(func(id uint64, content *flow.Value) {
		switch o := s.objects[id]; {
		case o == nil:
		case o.settled == nil || o.settled.IsZero(), o.global != "" && catalog.Covers(packageOf(o.global)):
			o.settled = settle(content)
		default:
			o.settled = settle(flow.Join(o.settled, settle(content), flow.Marks{}))
		}
	})
	m.nesting--
	m.spent += m.steps
	m.run, s.objects = outer, nil
	return s
}

// collects reports whether a function that is no constructor adds to a map or a list.
func collects(fn *sketch.Func) bool {
	constructs := fn.Sig.Recv == "" && (len(fn.Sig.Params) == 0 || slices.ContainsFunc(fn.Sig.Results, func(t sketch.Type) bool { return t.Equipped }))
	return !constructs && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		// A list that starts empty, as one of options does, was not there before.
		return in.Op == sketch.MapUpdate || in.Op == sketch.Builtin && in.Name == "append" && (fn.HasLoop() || in.Args[0] >= 0 && fn.Instrs[in.Args[0]].Op == sketch.Load)
	})
}

// mayEquip reports whether a call in a setup may make or change what is stored:
// it returns something of the kind, or is given it and is near or short.
func (m *machine) mayEquip(c *call, fn *sketch.Func, unused bool) bool {
	returns := isRich
	if fn.Reach == sketch.Active {
		returns = func(t sketch.Type) bool { return isRich(t) && t.Kind != sketch.KindString } // that would be an answer
	}
	return !unused && slices.ContainsFunc(fn.Sig.Results, returns) || (c.at.Depth <= 1 || isShort(fn)) && slices.ContainsFunc(c.args, m.isEquipment)
}

// settle marks a value as one that was there before the function being followed was called.
func settle(v *flow.Value) *flow.Value {
	settled := *v
	settled.Bits = v.Bits&^(flow.Argument|flow.Answer|flow.Verdict|flow.Judged) | flow.Shared
	if v.Kind == flow.Unknown {
		settled.Num = 0
	}
	settled.Parts = slices.Clone(v.Parts)
	for i, p := range v.Parts {
		settled.Parts[i].Value = settle(p.Value)
	}
	return &settled
}

// noteStored is told of every value that is stored in a field.
func (m *machine) noteStored(at *model.Place, field *sketch.Instr, v *flow.Value) {
	// A dependency's HTTP client or context is only a default. Whether it stays is known
	// where the value that holds it is in sight, and not from the field alone.
	if m.setup != nil && field.Key != "" && (!at.Func.Dependency || !slices.ContainsFunc(v.Present(), m.isBare) && !isScope(v)) {
		m.setup.stored[field.Key] = append(m.setup.stored[field.Key], v)
	}
	m.noteKept(field.Key, v)
	if field.Key != "" && v.Kind == flow.Pointer && m.isRouter(v) {
		originOf(m.load(v)).field = field.Key
	}
	if field.Key == "" && field.Type.Kind == sketch.KindDuration && catalog.IsTimeout(field.Name) {
		m.noteLimit(at, v, 0)
	}
}

// noteAmended is told of every store in a setup. One into a struct that a field holds by value changes what was stored in that field.
func (m *machine) noteAmended(address *flow.Value) {
	for address.Kind == flow.Address && address.Base.Kind == flow.Address {
		address = address.Base
		if ref, ok := address.Entity.(fieldRef); ok {
			now, stored := m.load(address), m.setup.stored[ref.Key]
			if i := slices.IndexFunc(stored, func(v *flow.Value) bool { return v.Kind == flow.Record && v.Entity != nil && v.Entity == now.Entity }); i >= 0 {
				stored[i] = now
			}
		}
	}
}

// fieldValue returns what a field holds in a struct that is out of sight, or nil if that is not known.
func (m *machine) fieldValue(key string, t sketch.Type) *flow.Value {
	if v, ok := m.fields[key]; ok {
		return v
	}
	body := m.prog.Lookup(key)
	if t.Kind == sketch.KindStruct && t.Name == catalog.HTTPClient && m.isNeverSet(key) {
		m.fields[key] = m.leftZero(t.Name, key, shortName(key))
		return m.fields[key]
	}
	if len(body.Writers) == 0 || (t.Kind.Scalar() || t.Kind == sketch.KindContext) && (body.Reassigned || body.Varies) || t.Kind == sketch.KindStruct && body.Varies {
		return nil
	}
	m.fields[key] = nil
	var all *flow.Value
	given := false
	for i, writer := range body.Writers {
		if fn := m.prog.Lookup(writer).Func; fn != nil && fn.Dependency && (i > 1 || m.setup != nil) {
			continue
		}
		for _, stored := range m.runSetup(writer).stored[key] {
			for _, alt := range stored.Alternatives() {
				if t.Kind.Scalar() || t.Kind == sketch.KindContext || alt.Kind != flow.Unknown && alt.Kind != flow.Zero || isRealClient(alt, t) {
					all = flow.Join(all, settle(alt), flow.Marks{})
				} else if alt.Kind == flow.Unknown {
					given = true
				}
			}
		}
		if t.Kind != sketch.KindSlice { // the order in which writers add to a list is not known
			m.fields[key] = all // so that the writers that change it find it
		}
	}
	switch {
	case all == nil:
	case t.Kind == sketch.KindSlice || t.Kind == sketch.KindMap:
		if body.Reassigned || all.Kind == flow.Choice {
			all = flow.Join(all, m.input(), flow.Marks{})
		}
	case given && !strings.HasPrefix(key, m.prog.Path+".") && slices.ContainsFunc(all.Present(), m.isCatalogued):
		// Whoever built the struct may have replaced another package's default.
		all = flow.Join(all, m.unknown(flow.Marks{Bits: flow.Input | flow.Unsettled}), flow.Marks{})
	case !body.Initialised && t.Kind != sketch.KindStruct:
		all = flow.Join(all, flow.Nil, flow.Marks{})
	}
	if m.fields[key] = all; all == nil && m.nesting > 0 {
		delete(m.fields, key) // a writer may still be running
	}
	return all
}

// isRealClient reports whether a value for an interface comes from a library's constructor.
// Nothing more is known of it, but a mock that is in sight must not take its place.
func isRealClient(v *flow.Value, field sketch.Type) bool {
	return field.Kind == sketch.KindInterface && v.Entity == harmless{}
}

// isNeverSet reports whether only its own package can set a field, and does not.
func (m *machine) isNeverSet(field string) bool {
	_, name := catalog.Split(field)
	body := m.prog.Lookup(field)
	return strings.HasPrefix(field, m.prog.Path+".") && !token.IsExported(name) && len(body.Writers) == 0 && !body.Initialised && !body.Reassigned && !body.Varies
}

// upToDate returns a field of a struct that is in sight. If the struct is
// shared, other code may have changed the field since it was built.
func (m *machine) upToDate(record, slot *flow.Value, in *sketch.Instr) *flow.Value {
	shared := record.Has(flow.Shared) && (slot == nil || slot.Has(flow.Shared))
	late := isState(in) && m.trial != nil && m.trial.late
	if !shared && !late {
		return slot
	}
	body := m.prog.Lookup(in.Key)
	// An option that is out of sight leaves the struct open, and may have set the field.
	reassigned := body.Reassigned || body.Varies && record.Base != nil
	unset := slot == nil || slot.IsZero() && slot.Kind != flow.Number
	switch {
	case late && body.Reassigned && (shared || in.Type.Kind == sketch.KindBool):
		return m.unknown(flow.Marks{Bits: flow.Volatile})
	case !shared:
	case !reassigned && unset && token.IsExported(in.Name) && in.Type.Kind == sketch.KindBool && record.Base == nil:
		// A switch that nothing in sight turns on is no evidence of what it would do.
		return &flow.Value{ID: flow.Mix(record.ID, flow.Hash(in.Name)), Bits: flow.Input | flow.Judged}
	case reassigned && (in.Type.Kind.Scalar() || unset), unset && token.IsExported(in.Name) && (in.Type.Kind != sketch.KindFunc || record.Base != nil):
		return m.blank(&flow.Value{ID: record.ID, Bits: flow.Input}, in.Name, in)
	}
	return slot
}

// isState reports whether a field may be what tells a loop to stop.
func isState(field *sketch.Instr) bool {
	return field.Type.Kind == sketch.KindBool || field.Type.Kind.Scalar() && catalog.Standing.In(field.Name)
}

// global returns the address of a package variable.
func (m *machine) global(name string, t sketch.Type) *flow.Value {
	p := m.globals[name]
	if p == nil {
		p = &flow.Value{Kind: flow.Pointer, ID: flow.Hash(name), Entity: &object{global: name, typ: t, reassigned: m.prog.Lookup(name).Reassigned}}
		m.globals[name] = p
	}
	return p
}

// variable returns what a package variable holds.
func (m *machine) variable(o *object) *flow.Value {
	if o.settled != nil && o.born < 0 {
		return o.settled
	}
	o.born = -1
	body := m.prog.Lookup(o.global)
	pkg, name := catalog.Split(o.global)
	vague := &flow.Value{ID: flow.Mix(flow.Hash(o.global), 8), Bits: flow.Input | flow.Shared}
	switch {
	case o.isSentinel():
		// It is set twice, so that one that wraps itself finds an end.
		o.settled = &flow.Value{Kind: flow.Special, ID: vague.ID, Entity: &fault{sentinel: o.global}}
		o.settled = &flow.Value{Kind: flow.Special, ID: vague.ID, Entity: &fault{sentinel: o.global, wraps: m.wrappedSentinels(body)}}
		return o.settled
	case !o.typ.Equipped && body.Reassigned, o.typ.Kind == sketch.KindBool, o.typ.Kind == sketch.KindError:
		o.settled = vague.With(flow.Marks{Bits: flow.Volatile})
		return o.settled
	case o.settled != nil:
	case catalog.Covers(pkg):
		o.settled = m.libraryVariable(o.global, vague)
	default:
		o.settled = settle(flow.Nil)
	}
	for _, writer := range body.Writers {
		m.runSetup(writer)
	}
	switch {
	case slices.Contains(m.cfg.BoundedClients, o.global):
		o.settled = settle(m.newRecord(catalog.HTTPClient, nil).WithSlot(catalog.Limit, vague))
	case o.settled.IsZero() && m.nesting > 0:
		o.born = 0 // its writer may still be running
		return vague
	case o.settled.IsZero() && o.typ.Kind == sketch.KindStruct && catalog.FindType(o.typ.Name) != nil:
		o.settled = m.leftZero(o.typ.Name, o.global, name)
	case o.settled.IsZero():
		o.settled = vague
	}
	return o.settled
}

// wrappedSentinels returns the error variables that another one is declared to wrap.
func (m *machine) wrappedSentinels(body *sketch.Body) (wrapped []*flow.Value) {
	for _, name := range body.Wraps {
		wrapped = append(wrapped, m.load(m.global(name, sketch.Type{Kind: sketch.KindError})))
	}
	return wrapped
}

// leftZero returns the struct in a field or variable that nothing sets, under the name that messages give it.
func (m *machine) leftZero(typ, symbol, name string) *flow.Value {
	if typ == catalog.HTTPClient && m.prog.Lends(symbol) {
		return settle(m.input()) // whoever has its address may set it up
	}
	record := settle(m.newRecord(typ, nil))
	_, local := catalog.Split(symbol)
	o := originOf(record)
	o.global, o.zero = name, strings.HasPrefix(symbol, m.prog.Path+".") && !token.IsExported(local)
	return record
}

func (m *machine) libraryVariable(symbol string, vague *flow.Value) *flow.Value {
	entry, ok := catalog.FindVar(symbol)
	switch {
	case !ok:
		return vague
	case entry.Op == catalog.Generate:
		return m.special(generator{}, flow.Marks{})
	case entry.New == "":
		return m.newRecord(symbol, nil)
	}
	pkg := packageOf(symbol)
	outer := m.run
	s := &setup{objects: map[uint64]*object{}}
	m.run = &run{setup: s}
	p := m.subject(&use{call: &call{sig: &sketch.Signature{Package: pkg}}, entry: &entry})
	m.mem.Each(func(id uint64, content *flow.Value) {
		s.objects[id].settled, originOf(content).global = settle(content), shortName(symbol)
	})
	m.run = outer
	return p
}
