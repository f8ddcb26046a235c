package flow

import "slices"

// maxAlternatives bounds a choice. Beyond it, the rest becomes unknown.
const maxAlternatives = 6

// Join returns a value that may be a or b, either of which may be nil for none.
// Where they differ, it takes the marks of the cause.
func Join(a, b *Value, cause Marks) *Value { return joiner{cause: cause}.join(a, b) }

// Either is like [Join], but keeps records apart, which costs nothing until a slot is read.
func Either(a, b *Value) *Value {
	if a == nil || a.ID == b.ID {
		return b
	}
	return joiner{}.choose(a, b)
}

// Widen returns a value that stands for a, for b, and for whatever they would
// go on to become. Where they differ, it takes the marks of the cause.
func Widen(a, b *Value, cause Marks) *Value { return joiner{cause: cause, widen: true}.join(a, b) }

type joiner struct {
	cause Marks
	widen bool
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
	parts := a.Parts
	if b.Kind == Record {
		r.Base = j.join(a.Base, b.Base)
		parts = append(slices.Clip(parts), b.Parts...)
	}
	for _, p := range parts {
		if !slices.ContainsFunc(r.Parts, func(q Part) bool { return q.Name == p.Name }) {
			r.Parts = append(r.Parts, Part{p.Name, j.join(slotOrDefault(a, p.Name), slotOrDefault(b, p.Name))})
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

func (j joiner) choose(a, b *Value) *Value {
	marks := a.Plus(b.Marks).Plus(j.cause)
	// A value is fresh only if it is fresh on every path that sets it.
	if !a.IsZero() && !b.IsZero() {
		marks.Born = min(a.Born, b.Born)
	}
	c := &Value{Kind: Choice, ID: Mix(Mix(a.ID, b.ID), j.cause.test), Marks: marks}
	blurred := j.widen
	for _, alt := range append(a.Alternatives(), b.Alternatives()...) {
		switch {
		case slices.ContainsFunc(c.Parts, func(p Part) bool { return p.Value.ID == alt.ID && p.Value.Type == alt.Type }):
		case len(c.Parts) == maxAlternatives, j.widen && alt.Kind <= Number && alt.Kind != Zero && alt.Entity == nil && alt.Base == nil:
			blurred = true
		default:
			c.Parts = append(c.Parts, Part{Value: alt})
		}
	}
	if blurred {
		rest := &Value{ID: Mix(c.ID, 6), Marks: marks}
		if len(c.Parts) == 0 {
			return rest
		}
		c.Parts = append(c.Parts, Part{Value: rest})
	}
	if len(c.Parts) == 1 {
		return c.Parts[0].Value
	}
	return c
}
