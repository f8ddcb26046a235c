package sketch

import (
	"bytes"
	"crypto/sha256"
	"slices"
	"strings"
	"sync"
)

// A Record is what one package knows about one symbol: a function, a type, a
// field or a package variable. Records are shared between facts and never change.
type Record struct {
	Key string

	digest [sha256.Size]byte

	decoding, encoding, hashing sync.Once
	body                        *Body
	data                        []byte
	// decoded says that the record came from data, not from a body.
	decoded bool
}

// A Body is the content of a record.
type Body struct {
	// Uses lists the records that a reader of this one may go on to need.
	Uses []string
	// Func is a function's sketch.
	Func *Func
	// Declared is "idempotent" or "nonidempotent" where a directive says so, and
	// DeclaredKey the parameter or field that it names.
	Declared, DeclaredKey string
	// Implementation is the one type that an interface's method is known to be called on.
	Implementation string
	// Methods and Embeds describe a type.
	Methods []string
	Embeds  []Var
	// HasID says that a struct has a field that MongoDB takes for its id.
	HasID bool
	// HasUnique says that it has a field that an ORM keeps unique.
	HasUnique bool
	// HasKey says that it has a field that is named like an idempotency key.
	HasKey bool
	// Writers lists the functions that set a field or variable, and then those
	// that change what it refers to.
	Writers []string
	// Wraps lists the error variables that an error variable is made from.
	Wraps []string
	// Initialised says that a field is set where its struct is built, and
	// Reassigned that a field or variable is set anywhere else.
	Initialised, Reassigned bool
	// Varies says that a scalar field is given something other than a constant, or is set by an option.
	Varies bool
}

// NewRecord returns the record of key.
func NewRecord(key string, body *Body) *Record { return &Record{Key: key, body: body} }

// Body returns the record's content, which is decoded on first use.
func (r *Record) Body() *Body {
	r.decoding.Do(r.complete)
	return r.body
}

// Uses returns the keys of the records that r refers to. A nil record has none.
func (r *Record) Uses() []string {
	switch {
	case r == nil:
		return nil
	case r.decoded:
		var uses []string
		c := &codec{reading: true, data: r.data}
		list(c, &uses, c.string)
		return uses
	}
	return r.body.Uses
}

func (r *Record) complete() {
	if r.decoded {
		r.body = new(Body)
		(&codec{reading: true, data: r.data}).body(r.body)
	}
}

// A Table is a list of records, sorted by key.
type Table []*Record

// Find returns the record of key, or nil.
func (t Table) Find(key string) *Record {
	if i, ok := t.search(key); ok {
		return t[i]
	}
	return nil
}

// Under returns the records whose keys start with prefix.
func (t Table) Under(prefix string) Table {
	from, _ := t.search(prefix)
	to, _ := t.search(prefix + "\xff") // a byte that is in no UTF-8 text
	return t[from:to]
}

// PrefixOf returns the start of a key that the other keys of its package share, or "" if it names no package.
func PrefixOf(key string) string {
	last := strings.LastIndexByte(key, '/') + 1
	if dot := strings.IndexByte(key[last:], '.'); dot >= 0 {
		return key[:last+dot+1]
	}
	return ""
}

// Union returns the records of two tables, merging those that have the same key.
func (t Table) Union(other Table) Table {
	switch {
	case len(t) == 0:
		return other
	case len(other) == 0, slices.Equal(t, other):
		return t
	}
	all := make(Table, 0, max(len(t), len(other)))
	for len(t) > 0 && len(other) > 0 {
		switch a, b := t[0], other[0]; {
		case a == b || a.Key == b.Key:
			all, t, other = append(all, Merge(a, b)), t[1:], other[1:]
		case a.Key < b.Key:
			all, t = append(all, a), t[1:]
		default:
			all, other = append(all, b), other[1:]
		}
	}
	return append(append(all, t...), other...)
}

func (t Table) search(key string) (int, bool) {
	return slices.BinarySearchFunc(t, key, func(r *Record, key string) int { return strings.Compare(r.Key, key) })
}

// Merge combines what two packages know of one field or variable.
func Merge(a, b *Record) *Record {
	if a == nil || a == b {
		return b
	}
	if a.decoded && b.decoded && bytes.Equal(a.data, b.data) {
		return a
	}
	x, y := a.Body(), b.Body()
	if len(union(x.Writers, y.Writers)) == len(x.Writers) && (x.Reassigned || !y.Reassigned) && (x.Varies || !y.Varies) && (x.Initialised || !y.Initialised) {
		return a
	}
	merged := *x
	merged.Uses = union(x.Uses, y.Uses)
	merged.Writers = union(x.Writers, y.Writers)
	merged.Initialised = x.Initialised || y.Initialised
	merged.Varies = x.Varies || y.Varies
	merged.Reassigned = x.Reassigned || y.Reassigned
	return NewRecord(a.Key, &merged)
}

func union(a, b []string) []string {
	all := slices.Clone(a)
	for _, s := range b {
		if !slices.Contains(a, s) {
			all = append(all, s)
		}
	}
	return all
}
