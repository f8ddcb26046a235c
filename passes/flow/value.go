// Package flow holds the abstract values that the model computes with, and the
// state of one path through a program.
//
// Values and states never change once made, so a path can be kept and run again.
package flow

import (
	"hash/fnv"
	"iter"
	"math"
	"slices"
	"strings"
)

// A Kind says how much is known of a value.
type Kind uint8

// The kinds of value.
const (
	Unknown Kind = iota // only its marks are known; Base is the stream that it wraps, if any
	Zero                // the zero value of any type
	Number              // Num, which is 0 or 1 for a bool
	Text                // Text, with a Hole for each unknown part; Base is the first, if it starts with one
	Pointer             // to an Object; maps, slices and channels are pointers too
	Address             // of slot Text in what Base points to
	Record              // Parts by name; other slots are those of Base, or zero
	Tuple               // Parts by position
	Choice              // one of Parts
	Special             // an Entity that the model gives a meaning
)

// Hole stands in a text for a part that is not known.
const Hole = "…"

// A Value is what is known of a Go value.
type Value struct {
	Kind Kind
	// ID is equal in two values that are certainly the same.
	ID uint64
	// Type names the dynamic type of an interface, or the type of a record.
	Type   string
	Num    float64
	Text   string
	Base   *Value
	Parts  []Part
	Entity Entity
	Marks
}

// A Part is a slot of a record, a component of a tuple or an alternative.
type Part struct {
	Name  string
	Value *Value
}

// An Entity is something that the model tracks, such as a context or a closure.
type Entity interface{ Entity() }

// The values that need no making.
var (
	Nil   = &Value{Kind: Zero, ID: 1}
	True  = Num(1)
	False = Num(0)
)

// Num returns a constant number.
func Num(n float64) *Value {
	return &Value{Kind: Number, Num: n, ID: Mix(2, math.Float64bits(n))}
}

// Bool returns True or False.
func Bool(b bool) *Value {
	if b {
		return True
	}
	return False
}

// Str returns a constant string.
func Str(s string) *Value { return &Value{Kind: Text, Text: s, ID: Hash(s)} }

// NewTuple returns the results of a call: a single one stands for itself.
func NewTuple(values ...*Value) *Value {
	if len(values) == 1 {
		return values[0]
	}
	t := &Value{Kind: Tuple, Parts: make([]Part, len(values))}
	for i, v := range values {
		t.Parts[i].Value, t.ID = v, Mix(t.ID+3, v.ID)
	}
	return t
}

// Hash returns the identity of a name.
func Hash(s string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(s)) // cannot fail
	return h.Sum64()
}

// Mix returns the identity of something that a and b determine.
func Mix(a, b uint64) uint64 {
	h := (a^b<<32^b>>32)*0x9e3779b97f4a7c15 + b
	h = (h ^ h>>29) * 0xbf58476d1ce4e5b9
	return h ^ h>>32
}

// Derive returns an unknown value that v and the given operation determine.
func (v *Value) Derive(operation string) *Value {
	return &Value{ID: Mix(v.ID, Hash(operation)), Marks: v.Marks}
}

// With returns v with further marks.
func (v *Value) With(m Marks) *Value {
	if sum := v.Plus(m); sum != v.Marks {
		marked := *v
		marked.Marks = sum
		return &marked
	}
	return v
}

// Typed returns v with the given dynamic type.
func (v *Value) Typed(name string) *Value {
	if v.Type == name {
		return v
	}
	return v.Map(func(alt *Value) *Value {
		typed := *alt
		typed.Type = name
		return &typed
	})
}

// All yields the values that v may be.
func (v *Value) All() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		if v.Kind != Choice {
			yield(v)
			return
		}
		for _, p := range v.Parts {
			if !yield(p.Value) {
				return
			}
		}
	}
}

// Alternatives returns the values that v may be.
func (v *Value) Alternatives() []*Value {
	if v.Kind != Choice {
		return []*Value{v}
	}
	alts := make([]*Value, len(v.Parts))
	for i, p := range v.Parts {
		alts[i] = p.Value
	}
	return alts
}

// Present returns the alternatives of v that are not zero.
func (v *Value) Present() []*Value {
	return slices.DeleteFunc(v.Alternatives(), (*Value).IsZero)
}

// Map applies f to each alternative of v. What decided between the
// alternatives also decides between the results.
func (v *Value) Map(f func(*Value) *Value) *Value {
	if v.Kind != Choice {
		return f(v)
	}
	u := Union{cause: Marks{}.Because(v.ID)}
	for _, p := range v.Parts {
		u.Add(f(p.Value))
	}
	switch {
	case u.own:
		u.all.Marks = u.all.Plus(v.Cause())
	case u.all != nil && u.all.Kind == Choice:
		return u.all.With(v.Cause())
	}
	return u.all
}

// IsZero reports whether v is certainly nil, 0, false or "".
func (v *Value) IsZero() bool {
	return v.Kind == Zero || v.Kind == Number && v.Num == 0 || v.Kind == Text && v.Text == ""
}

// Number returns the value of a constant number or bool.
func (v *Value) Number() (n float64, ok bool) { return v.Num, v.Kind == Number || v.Kind == Zero }

// Exact returns the value of a string that has no hole.
func (v *Value) Exact() (s string, ok bool) {
	if v.Kind == Text && !strings.Contains(v.Text, Hole) {
		return v.Text, true
	}
	return "", v.Kind == Zero
}

// Slot returns the slot that was set in a record or in those beneath it. If
// there is none it returns the value at the bottom, which is nil for a zero record.
func (v *Value) Slot(name string) (slot, bottom *Value) {
	for ; v != nil && v.Kind == Record; v = v.Base {
		for _, p := range v.Parts {
			if p.Name == name {
				return p.Value, nil
			}
		}
	}
	return nil, v
}

// WithSlot returns v with one slot replaced.
func (v *Value) WithSlot(name string, slot *Value) *Value {
	r := &Value{Kind: Record, ID: Mix(Mix(v.ID, Hash(name)), slot.ID), Type: v.Type, Marks: v.Marks, Entity: v.Entity}
	switch v.Kind {
	case Record:
		r.Base, r.Parts = v.Base, append(make([]Part, 0, len(v.Parts)+1), v.Parts...)
	case Zero:
	default:
		r.Base, r.Entity = v, nil
	}
	if i := slices.IndexFunc(r.Parts, func(p Part) bool { return p.Name == name }); i >= 0 {
		r.Parts[i].Value = slot
	} else {
		r.Parts = append(r.Parts, Part{name, slot})
	}
	return r
}
