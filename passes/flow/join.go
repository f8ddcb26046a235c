package flow

import "slices"

// maxAlternatives bounds a choice. Beyond it, one unknown value stands for the rest.
const maxAlternatives = 6

// Join returns a value that may be a or b, either of which may be nil for none.
// Where they differ, it takes the marks of the cause.
func Join(a, b *Value, cause Marks) *Value { return joiner{cause: cause}.join(a, b) }

// Widen returns a value that stands for a, for b, and for whatever they would
// go on to become. Where they differ, it takes the marks of the cause.
func Widen(a, b *Value, cause Marks) *Value { return joiner{cause: cause, widen: true}.join(a, b) }

type joiner struct {
	cause Marks
	widen bool
	// scratch is a choice that may be overwritten with the result.
	scratch *Value
}

func (j joiner) join(a, b *Value) *Value {
	switch {
	case a == nil:
		return b
	case b == nil || a == b:
		return a
	case a.ID == b.ID && a.Type == b.Type && a.Kind == b.Kind:
		return a.With(b.Marks)
	case a.IsZero() && b.IsZero() && a.Type == b.Type:
		return a
	case a.Kind == Tuple && b.Kind == Tuple && len(a.Parts) == len(b.Parts):
		values := make([]*Value, len(a.Parts))
		for i := range values {
			values[i] = j.join(a.Parts[i].Value, b.Parts[i].Value)
		}
		return NewTuple(values...)
	case a.Kind == Record && b.Kind == Record && (a.Type == b.Type || a.Type == "" || b.Type == ""),
		a.Kind == Record && a.Base != nil && a.Base.ID == b.ID:
		return j.records(a, b)
	case b.Kind == Record && b.Base != nil && b.Base.ID == a.ID:
		return j.records(b, a)
	}
	return j.choose(a, b)
}

// records joins slot by slot. b is a record, or the value beneath a.
func (j joiner) records(a, b *Value) *Value {
	r := &Value{Kind: Record, ID: Mix(a.ID, b.ID), Type: max(a.Type, b.Type), Base: a.Base, Entity: a.Entity, Marks: a.Plus(b.Marks)}
	var others []Part
	if b.Kind == Record {
		r.Base, others = j.join(a.Base, b.Base), b.Parts
	}
	r.Parts = make([]Part, 0, max(len(a.Parts), len(others)))
	for _, parts := range [2][]Part{a.Parts, others} {
		for _, p := range parts {
			if !slices.ContainsFunc(r.Parts, func(q Part) bool { return q.Name == p.Name }) {
				r.Parts = append(r.Parts, Part{p.Name, j.join(slotOrDefault(a, p.Name), slotOrDefault(b, p.Name))})
			}
		}
	}
	return r
}

func slotOrDefault(v *Value, name string) *Value {
	switch slot, bottom := v.Slot(name); {
	case slot != nil:
		return slot
	case bottom == nil || bottom.Kind == Zero:
		return Nil
	default:
		return bottom.Derive(name)
	}
}

// choose returns the choice between a and b.
func (j joiner) choose(a, b *Value) *Value {
	marks := a.Plus(b.Marks).Plus(j.cause)
	// A value is fresh only if it is fresh on every path that sets it.
	if !a.IsZero() && !b.IsZero() {
		marks.Born = min(a.Born, b.Born)
	}
	id := Mix(Mix(a.ID, b.ID), j.cause.test)
	if isPlain(a) && isPlain(b) && a.Bits == b.Bits && a.Born == b.Born {
		return &Value{ID: id, Num: max(a.Num, b.Num), Marks: marks}
	}
	parts, blurred := make([]Part, 0, maxAlternatives+1), j.widen && (a.Kind != Special || b.Kind != Special) // one error after another counts nothing
	for _, v := range [2]*Value{a, b} {
		for alt := range v.All() {
			switch {
			case slices.ContainsFunc(parts, func(p Part) bool { return p.Value.ID == alt.ID && p.Value.Type == alt.Type }):
			case len(parts) > maxAlternatives, j.widen && alt.Kind <= Number && alt.Kind != Zero && alt.Entity == nil && alt.Base == nil:
				blurred = true
			default:
				parts = append(parts, Part{Value: alt})
			}
		}
	}
	if blurred {
		parts = append(parts[:min(len(parts), maxAlternatives)], Part{Value: &Value{ID: Mix(id, 6), Marks: marks}})
	}
	if len(parts) == 1 {
		return parts[0].Value
	}
	c := j.scratch
	if c == nil {
		c = new(Value)
	}
	*c = Value{Kind: Choice, ID: id, Marks: marks, Parts: append(c.Parts[:0], parts...)}
	return c
}

// isPlain reports whether nothing is known of a value but where it comes from.
func isPlain(v *Value) bool {
	return v.Kind == Unknown && v.Entity == nil && v.Base == nil && v.Keys == nil && v.Type == "" && v.Text == ""
}

// A Union joins values one after another. It allocates one choice, where
// repeated calls of [Join] would allocate one for each value.
type Union struct {
	// Apart keeps records apart, which costs nothing until a slot is read.
	Apart bool
	cause Marks
	all   *Value
	// own says that all is a choice that nothing else refers to.
	own bool
}

// Add joins one more value, which may be nil for none.
func (u *Union) Add(v *Value) {
	j := joiner{cause: u.cause}
	switch {
	case v == nil:
	case u.all == nil, u.Apart && u.all.ID == v.ID:
		u.all, u.own = v, false
	case u.own && u.all.ID != v.ID:
		j.scratch = u.all
		u.all = j.choose(u.all, v)
	case u.Apart || !mayMerge(u.all, v):
		u.all = j.choose(u.all, v)
		u.own = u.all.Kind == Choice
	default:
		u.all, u.own = j.join(u.all, v), false
	}
}

// Value returns the join of all that was added, or nil. A further Add may change it.
func (u *Union) Value() *Value { return u.all }

// mayMerge reports whether two values may join to something other than a new choice.
func mayMerge(a, b *Value) bool {
	return a.ID == b.ID || a.Kind == Record || b.Kind == Record || a.Kind == Tuple || a.IsZero() && b.IsZero()
}
