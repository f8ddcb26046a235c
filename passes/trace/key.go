package trace

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// usedKey remembers the call that a key was last sent with on this path.
type usedKey struct {
	*model.Call
	guard *flow.Guard
}

func (usedKey) Entity() {}

// shareKey notes that a call carries the same key as a different one before it.
func (m *machine) shareKey(c *model.Call, e *effect) {
	if c.Key == nil || c.Key.Strength != catalog.SureKey || c.Safety != model.Unsafe && (c.Safety != model.Safe || c.Method != http.MethodPost) {
		return
	}
	cell := flow.Mix(c.Key.Identity, 10)
	for _, earlier := range cmp.Or(m.mem.Get(cell), flow.Nil).Present() {
		used, known := earlier.Entity.(usedKey) // of many, some are not told apart
		if other := used.Call; known && isSameService(other, c) && other.Sent != c.Sent && !mayExclude(other.At, c.At) &&
			(other.Effect != c.Effect || other.Content != e.Content && !m.mayResend(used)) {
			c.Key.Other = other
		}
	}
	m.mem = m.mem.Set(cell, m.special(usedKey{c, m.guard}, flow.Marks{}), nil)
}

// noteRenewal is told of the keys that a call has in a later round of its loop, which may have made its key anew.
func (m *machine) noteRenewal(key *model.Key, later []*model.Key) {
	for _, next := range later {
		switch {
		case key == nil || next.Name != key.Name:
		case next.Identity == key.Identity:
			if key.Has(flow.Random) && key.Moved == 0 {
				key.Kept = m.loop
			}
		case next.Moved > key.Moved || next.Has(flow.Random) && (!key.Has(flow.Random) || next.Born != key.Born):
			key.Moved = max(key.Moved, m.loop)
		}
	}
}

// mayExclude reports whether two calls each stand behind a test of their own, so that no run may make both.
func mayExclude(earlier, later *model.Place) bool {
	a, b := branching(earlier, later), branching(later, earlier)
	if fn := b.Func; a.Frame == b.Frame && a.Index < b.Index {
		return !fn.Precedes(a.Index, b.Index) && len(fn.Blocks[fn.BlockOf(b.Index)].Preds) == 1
	}
	return false
}

// mayResend reports whether the running code may be a second try of a call: it handles an error, or follows a test of the reply.
func (m *machine) mayResend(first usedKey) bool {
	for f := m.frame; f != nil; f = f.caller {
		if m.isFailing(f) {
			return true
		}
	}
	return m.guard.Since(first.guard).Has(flow.Answer | flow.Verdict)
}

// isSameService reports whether two calls go to one host or destination through one client.
func isSameService(a, b *model.Call) bool {
	built := func(c *model.Call) *model.Place {
		if c.Client == nil || c.Client.Built.Site() == c.Sent.Site() {
			return nil // a function of an SDK brings its own
		}
		return c.Client.Built
	}
	return a.Protocol == b.Protocol && a.Host == b.Host && a.Destination == b.Destination && built(a) == built(b)
}

// isOfOperation reports whether an id may have been made for this operation: it is neither forwarded nor generated once for the process.
func isOfOperation(key *model.Key) bool {
	return !key.Has(flow.Forwarded) && (!key.Has(flow.Random) || key.Born > 0 || key.Has(flow.Input))
}

// withOwnKey returns an element of a list that a loop has filled. A key that the loop made is another in each element.
func (m *machine) withOwnKey(element *flow.Value) *flow.Value {
	if element.Kind == flow.Unknown && element.Keys != nil && m.isPerItem(element.Keys.Value) {
		element = new(*element)
		element.Marks = element.WithKeysMoved(element.Moved)
	}
	return element
}

// isPerItem reports whether a key is taken from a loop's item, generated in a loop, or stored by an earlier operation.
func (m *machine) isPerItem(key *flow.Value) bool {
	made := m.births[key.Born]
	return key.Moved > 0 || key.Has(flow.Shared) && key.Has(flow.Input) ||
		key.Born > 0 && (made == nil || slices.ContainsFunc(made.Chain(), func(at *model.Place) bool { return at.Func.IsInLoop(at.Index) }))
}

// drawsText reports whether a function, which may be nil, makes a string of a given length by drawing in a loop.
func drawsText(fn *sketch.Func) bool {
	if fn == nil || !fn.Generates || fn.Reach != sketch.Inert || len(fn.Sig.Results) == 0 || fn.Sig.Results[0].Kind != sketch.KindString || picksElement(fn.Sig) {
		return false
	}
	draws := false
	for i, in := range fn.Instrs {
		if in.Op == sketch.Param && !in.Type.Kind.Scalar() {
			return false
		}
		if (in.Op == sketch.Call || in.Op == sketch.Invoke) && fn.IsInLoop(int32(i)) {
			entry := summary.Entry(in.Sig)
			draws = draws || entry != nil && entry.Op == catalog.Generate
		}
	}
	return draws
}

// attachesKey reports whether a function is like WithIdempotencyKey.
func (m *machine) attachesKey(sig *sketch.Signature) bool {
	return len(sig.Params) > 0 && sig.Params[len(sig.Params)-1].Type.Kind == sketch.KindString && len(sig.Results) == 1 &&
		(sig.Results[0].Kind == sketch.KindFunc || sig.Results[0].Kind == sketch.KindContext) && m.keyStrength(sig.Name) == catalog.SureKey
}

// keysOf returns the keys that marks list.
func (m *machine) keysOf(marks flow.Marks) []*model.Key {
	var keys []*model.Key
	for k := marks.Keys; k != nil; k = k.Next {
		keys = append(keys, m.newKey(k.Name, max(m.keyStrength(k.Name), catalog.MaybeKey), k.Value))
	}
	return keys
}

func (m *machine) newKey(name string, strength catalog.KeyStrength, v *flow.Value) *model.Key {
	v = m.pointee(v)
	if name == catalog.Key {
		name = ""
	}
	key := &model.Key{Name: name, Strength: strength, Marks: v.Marks, Identity: v.ID}
	if slices.ContainsFunc(v.Present(), func(alt *flow.Value) bool { return alt.Kind == flow.Record }) {
		// A scan leaves out the marks of any key inside.
		key.Marks = m.scan(v)
		for inner := key.Keys; inner != nil; inner = inner.Next {
			key.Marks = key.Plus(inner.Value.Marks)
		}
	}
	key.Born = max(key.Born, bornOnEveryPath(v))
	if present := v.Present(); len(present) == 1 && isConstant(present[0]) {
		v = present[0] // on the other paths there is no key
	}
	if key.Constant, _ = v.Exact(); v.Kind == flow.Choice && !slices.ContainsFunc(v.Present(), func(alt *flow.Value) bool { return !isConstant(alt) }) {
		key.Bits |= flow.Input // constants that something chooses between
	}
	if v.Kind == flow.Unknown {
		key.Since = flow.Time(v.Num)
	}
	if isComputed := v.Kind == flow.Unknown || strings.Contains(v.Text, flow.Hole); isComputed && key.Bits == 0 {
		key.Bits |= flow.Hidden // a digest or buffer may have been filled in a way that is not followed
	}
	if v.Kind == flow.Record && len(v.Parts) == 0 {
		key.Bits |= flow.Hidden // an empty struct describes the field, as in a schema, and is not its value
	}
	if sdk, ok := v.Entity.(madeBy); ok {
		key.SDK = string(sdk)
	}
	key.From, _ = v.Entity.(*model.Frame)
	key.Keys, key.Made = nil, m.births[key.Born]
	return key
}

// bornOnEveryPath returns the time at which a value was made anew, even where it only spells out another key.
func bornOnEveryPath(v *flow.Value) (earliest flow.Time) {
	for i, alt := range v.Present() {
		born := alt.Born
		if alt.Kind == flow.Unknown && alt.Keys != nil && alt.Keys.Value.Kind != flow.Choice {
			born = max(born, alt.Keys.Value.Born)
		}
		if i == 0 || born < earliest {
			earliest = born
		}
	}
	return earliest
}

// hasKeyField reports whether a struct that is out of sight has a field that may hold a key.
func (m *machine) hasKeyField(c *call, i int, declared string) bool {
	isField := declared != "" && !slices.ContainsFunc(c.sig.Params, func(p sketch.Var) bool { return p.Name == declared })
	typ := c.sig.Params[i].Type.Name
	return typ != "" && (isField && !catalog.Covers(packageOf(typ)) || m.prog.Lookup(typ).HasKey)
}

func strengthIf(declared bool) catalog.KeyStrength {
	if declared {
		return catalog.SureKey
	}
	return catalog.NotKey
}
