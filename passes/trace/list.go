package trace

import (
	"net/textproto"
	"slices"
	"strconv"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// maxElements bounds the lists whose elements are told apart.
const maxElements = 32

// elements returns the elements of a slice. An unknown value stands for any
// that are out of sight. Of several lists it takes the longest, as the one
// with all its conditional appends, but for the functions that a dependency adds under a switch.
func (m *machine) elements(list *flow.Value) (longest []*flow.Value) {
	for _, alt := range list.Present() {
		if elements := m.elementsOfOne(alt); len(elements) > len(longest) {
			longest = elements
		}
	}
	for i, v := range longest {
		if list.Kind == flow.Choice && m.isUnderSwitch(v, list) {
			longest[i] = m.input()
		}
	}
	return longest
}

func (m *machine) elementsOfOne(list *flow.Value) (elements []*flow.Value) {
	content := m.load(list)
	size, _ := content.Slot(length)
	if size == nil || size.Kind != flow.Number && size.Kind != flow.Zero || size.Num > maxElements {
		return m.anyElement(content).Alternatives()
	}
	for i := range int(size.Num) {
		elements = append(elements, m.field(content, strconv.Itoa(i), nil))
	}
	return elements
}

// isUnderSwitch reports whether an element is a dependency's function that only some of its lists hold. Nothing shows that the switch is on.
func (m *machine) isUnderSwitch(element, lists *flow.Value) bool {
	fn, ok := element.Entity.(*closure)
	return ok && fn.made.Func.Dependency && m.isInDependency() && slices.ContainsFunc(lists.Alternatives(), func(list *flow.Value) bool {
		return list.IsZero() || !slices.ContainsFunc(m.elementsOfOne(list), func(v *flow.Value) bool { return v.ID == element.ID })
	})
}

func (m *machine) isInDependency() bool { return m.frame != nil && m.frame.Func.Dependency }

// flatten returns the elements of v if it is a list, and else v itself.
func (m *machine) flatten(v *flow.Value) []*flow.Value { return m.flattenWithin(v, nil) }

func (m *machine) flattenWithin(v *flow.Value, outer []uint64) []*flow.Value {
	if v == nil || slices.Contains(outer, v.ID) || len(outer) == maxScanDepth {
		return nil
	}
	isList := func(alt *flow.Value) bool {
		size, _ := m.load(alt).Slot(length)
		return alt.Kind == flow.Pointer && size != nil
	}
	if !slices.ContainsFunc(v.Present(), isList) {
		return slices.DeleteFunc([]*flow.Value{v}, (*flow.Value).IsZero)
	}
	var all []*flow.Value
	for _, element := range m.elements(v) {
		all = append(all, m.flattenWithin(element, append(outer, v.ID))...)
	}
	return all
}

func (m *machine) newList(elements ...*flow.Value) *flow.Value {
	content := &flow.Value{Kind: flow.Record, ID: m.newID(), Parts: make([]flow.Part, 0, len(elements)+1)}
	for i, v := range elements {
		content.Parts = append(content.Parts, flow.Part{Name: strconv.Itoa(i), Value: v})
	}
	content.Parts = append(content.Parts, flow.Part{Name: length, Value: flow.Num(float64(len(elements)))})
	return m.newObject(content)
}

// concat returns a new list with the elements of all the lists.
func (m *machine) concat(lists ...*flow.Value) *flow.Value {
	var all []*flow.Value
	size := flow.Nil
	for _, list := range lists {
		if list.Kind == flow.Text {
			return m.unknown(m.scan(lists...))
		}
		all = append(all, m.elements(list)...)
		size = m.operate("+", size, m.length(list), sketch.KindInt)
	}
	if len(all) > maxElements {
		return m.unknown(m.scan(lists...))
	}
	list := m.newList(all...)
	if _, known := largest(size); !known || size.Kind == flow.Zero {
		m.setSlot(list, length, size)
	}
	return list.With(inherited(size))
}

func (m *machine) length(v *flow.Value) *flow.Value {
	if m.trial != nil && m.trial.late && v.Kind == flow.Choice && v.Moved > m.trial.start {
		return m.unknown(v.Marks) // a list that grows from round to round
	}
	return v.Map(func(alt *flow.Value) *flow.Value {
		if s, ok := alt.Exact(); ok {
			return flow.Num(float64(len(s))).With(flow.Marks{Bits: flow.Length})
		}
		if size, _ := m.load(alt).Slot(length); size != nil {
			return size.With(flow.Marks{Bits: flow.Length, Moved: alt.Moved})
		}
		return alt.Derive(length).With(m.load(alt).Cause())
	}).With(inherited(v))
}

// lookup returns an entry of a map, and whether it is there.
func (m *machine) lookup(table, key *flow.Value) (v, ok *flow.Value) {
	if stored := m.mem.Get(entryCell(table, key)); stored != nil {
		return stored, flow.True
	}
	content, name := m.load(table), slotName(key)
	slot, bottom := content.Slot(name)
	other, _ := content.Slot(anywhere)
	switch {
	case name != anywhere && slot != nil:
		return m.named(slot, name).With(inherited(key)), flow.True
	case name != anywhere && (bottom == nil || bottom.Kind == flow.Zero) && other == nil && (content.Kind == flow.Record || !content.Has(flow.Shared)):
		return flow.Nil, flow.False
	case content.Has(flow.Answer) && name != anywhere:
		v = m.replyField(content.Derive(name), name, sketch.KindInterface)
		return v, v.Derive("ok")
	}
	anyOfSeveral := name == anywhere && content.Kind == flow.Record && len(content.Parts) > 1
	hasUnnamed := other != nil && other.Kind != flow.Record && other.Kind != flow.Pointer
	if (anyOfSeveral && !m.dispatches(content) || hasUnnamed) && content.Has(flow.Shared) {
		content = m.input() // which entry of a registry is meant is anyone's guess
	}
	v = m.field(content, name, nil)
	if content.Kind != flow.Unknown {
		v = flow.Join(v, m.unknown(flow.Marks{Bits: flow.Input}), key.Cause())
	}
	v = v.With(flow.Marks{Moved: key.Moved, Bits: key.Bits & (flow.Input | flow.Argument)})
	if m.trial != nil && m.trial.late && isOld(table, m.trial.start) {
		// Something else may have changed it since an earlier round.
		if v.Kind == flow.Unknown {
			v = m.unknown(v.Plus(flow.Marks{Bits: flow.Volatile}))
		}
		return v, m.unknown(flow.Marks{Bits: flow.Volatile})
	}
	return v, m.unknown(key.Cause())
}

// dispatches reports whether a map is a short table of this package's functions, which no policy encloses.
func (m *machine) dispatches(table *flow.Value) bool {
	const few = 6
	return !m.policed && m.trial == nil && len(table.Parts) <= few && !slices.ContainsFunc(table.Parts, func(entry flow.Part) bool {
		fn, ok := entry.Value.Entity.(*closure)
		return !catalog.IsSetting(entry.Name) && (!ok || !m.own(fn.made))
	})
}

// entry is lookup for a key that may be the status or code on trial. A table that does not settle it has the last word.
func (m *machine) entry(table, key *flow.Value) (v, ok *flow.Value) {
	if done := m.trial.tickOf(table, key); done != nil {
		return done, flow.True
	}
	v, ok = m.lookup(table, m.pin(key))
	if _, isReading := key.Entity.(*reading); isReading && ok.Kind == flow.Unknown {
		return v.With(judged), ok.With(judged)
	}
	return v, ok
}

// mapSet stores an entry in a map, a header or a form.
func (m *machine) mapSet(table, key, v *flow.Value) {
	m.escape(v) // a map is how a registry keeps things
	name := slotName(key)
	if v.Keys != nil && catalog.Credential.In(name) && m.keyStrength(name) == catalog.NotKey {
		v = new(*v)
		v.Keys = nil // a "client token" that is sent as a credential
	}
	if name == anywhere {
		if m.isBare(v) { // its builder may go on to set it up there
			m.mem = m.mem.Set(entryCell(table, key), v, nil)
		}
		marks := m.scan(key, v)
		// Entries copied from a field are configuration. Any others may hold a key.
		if key.Kind != flow.Choice && (key.Moved == 0 || key.Has(flow.Argument)) {
			marks.Bits |= flow.Unsettled
		}
		v = v.With(marks)
	}
	m.setEntry(table, name, v)
}

// entryCell holds the client that the path has stored under a key that is not known.
func entryCell(table, key *flow.Value) uint64 { return flow.Mix(flow.Mix(table.ID, key.ID), 13) }

// setEntry stores an entry of a map or list. In a large table, the further entries are not told apart.
func (m *machine) setEntry(table *flow.Value, name string, v *flow.Value) {
	if content := m.load(table); len(content.Parts) > 2*maxElements {
		if old, _ := content.Slot(name); old == nil {
			name = anywhere
		}
	}
	m.setSlot(table, name, v)
}

// headerName returns a header's name in one spelling. The name of a form's value is left as it is.
func headerName(name *flow.Value) *flow.Value {
	if s, ok := name.Exact(); ok && strings.Contains(s, "-") {
		return flow.Str(textproto.CanonicalMIMEHeaderKey(s))
	}
	return name
}

// next returns the next entry of a map or string.
func (m *machine) next(table *flow.Value) *flow.Value {
	content, marks := m.load(table), m.scan(table)
	if content.IsZero() && !content.Has(flow.Shared) {
		return flow.NewTuple(flow.False, flow.Nil, flow.Nil)
	}
	if t := m.trial; t == nil || t.frame == m.frame && len(m.frame.loops) == 1 {
		marks.Moved = m.advance()
	}
	var names *flow.Value
	for _, p := range content.Parts {
		if !catalog.IsSetting(p.Name) && content.Base == nil {
			names = flow.Join(names, flow.Str(p.Name), flow.Marks{})
		}
	}
	key := m.unknown(flow.Marks{Bits: marks.Bits & (flow.Input | flow.Argument), Moved: marks.Moved})
	if names != nil {
		key = flow.Join(names, key, flow.Marks{}).With(key.Marks)
	}
	value := m.unknown(marks)
	for _, client := range m.clientsIn(content) {
		value = flow.Join(value, client, flow.Marks{}) // the loop may set each of them up
	}
	return flow.NewTuple(m.unknown(marks.Cause()), key, value)
}

// clientsIn returns the libraries' values that the entries of a map or list point to.
func (m *machine) clientsIn(table *flow.Value) (clients []*flow.Value) {
	for _, entry := range table.Parts {
		if table.Kind == flow.Choice {
			clients = append(clients, m.clientsIn(entry.Value)...)
			continue
		}
		for v := range entry.Value.All() {
			if table.Type == "" && v.Kind == flow.Pointer && m.isCatalogued(v) {
				clients = append(clients, v)
			}
		}
	}
	return clients
}

// advance returns the time with which to mark a new item: now in a trial, and
// otherwise the start of the loop that takes it.
func (m *machine) advance() flow.Time {
	if m.trial != nil {
		return m.tick()
	}
	return m.loop
}

// enumerate returns an iterator over a list. One over functions or clients that are in sight, such as middleware, yields each in turn.
func (m *machine) enumerate(u *use, list *flow.Value) *flow.Value {
	elements := m.elements(list)
	if len(elements) == 0 || slices.ContainsFunc(elements, func(v *flow.Value) bool { return v.Kind != flow.Special }) {
		elements = m.clientsIn(m.load(list))
	}
	if len(elements) == 0 {
		return m.opaque(u.call, &callee{covered: true})
	}
	if u.sig.Name == "Backward" {
		slices.Reverse(elements)
	}
	return m.special(native(func(c *call) *flow.Value {
		for _, v := range elements {
			m.callWith(c.at, c.args[0], func(t sketch.Type) *flow.Value {
				if t.Kind == sketch.KindInt {
					return nil
				}
				return v
			})
		}
		return flow.Nil
	}), flow.Marks{})
}

// contains reports whether a list has an element that passes a test.
func (m *machine) contains(list *flow.Value, test func(*flow.Value) *flow.Value) *flow.Value {
	found := flow.False
	for _, element := range m.elements(list) {
		found = m.or(found, test(element))
	}
	return found
}
