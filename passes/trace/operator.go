package trace

import (
	"cmp"
	"math"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// present marks an unknown value that is known not to be nil.
type present struct{}

func (present) Entity() {}

// The lowest bit of a condition's identity tells it from its negation.

func equality(a, b *flow.Value) uint64 { return flow.Mix(min(a.ID, b.ID), max(a.ID, b.ID)) &^ 1 }

// truth decides a condition, if it can.
func (m *machine) truth(v *flow.Value) (holds, known bool) {
	if n, ok := v.Number(); ok {
		return n != 0, true
	}
	if r, ok := v.Entity.(*reading); ok {
		return m.decide(r), true
	}
	if v.Kind == flow.Choice {
		holds, known = m.truth(v.Parts[0].Value)
		for _, p := range v.Parts[1:] {
			h, k := m.truth(p.Value)
			known = known && k && h == holds
		}
		if known {
			return holds, true
		}
	}
	if holds, known = m.guard.Recall(v.ID | 1); !known && m.trial != nil && len(m.trial.rounds) > 1 {
		holds, known = m.trial.turned[v.ID|1]
	}
	return known && holds != (v.ID&1 == 1), known
}

// condition returns the result of a test on operands that may be choices: a
// constant if all alternatives agree, and else an unknown of the given identity.
func (m *machine) condition(result *flow.Value, id uint64, a, b *flow.Value) *flow.Value {
	if holds, known := m.truth(result); known {
		return flow.Bool(holds)
	}
	return &flow.Value{ID: id, Marks: a.Plus(b.Marks).Plus(result.Marks)}
}

func (m *machine) not(v *flow.Value) *flow.Value {
	if holds, known := m.truth(v); known {
		return flow.Bool(!holds)
	}
	return &flow.Value{ID: v.ID ^ 1, Marks: v.Marks}
}

func (m *machine) or(a, b *flow.Value) *flow.Value {
	for _, pair := range [2][2]*flow.Value{{a, b}, {b, a}} {
		if holds, known := m.truth(pair[0]); known && holds {
			return flow.True
		} else if known {
			return pair[1]
		}
	}
	return m.unknown(a.Plus(b.Marks))
}

func (m *machine) and(a, b *flow.Value) *flow.Value { return m.not(m.or(m.not(a), m.not(b))) }

// isSet reports whether v is certainly not nil.
func (m *machine) isSet(v *flow.Value) bool {
	isNil, known := m.truth(m.equal(v, flow.Nil))
	return known && !isNil
}

func (m *machine) equal(a, b *flow.Value) *flow.Value {
	if a.Kind != flow.Choice && b.Kind != flow.Choice {
		return m.equalOne(a, b)
	}
	return m.compare(a, b, equality(a, b), m.equalOne)
}

// compare applies a test to each pair of alternatives. The result is a constant
// if they all agree, and else an unknown of the given identity.
func (m *machine) compare(a, b *flow.Value, id uint64, test func(x, y *flow.Value) *flow.Value) *flow.Value {
	var mayHold, mayFail bool
	marks := a.Plus(b.Marks)
	for x := range a.All() {
		for y := range b.All() {
			result := test(x, y)
			holds, known := m.truth(result)
			mayHold, mayFail, marks = mayHold || holds || !known, mayFail || !holds, marks.Plus(result.Marks)
		}
	}
	if mayHold != mayFail {
		return flow.Bool(mayHold)
	}
	return &flow.Value{ID: id, Marks: marks}
}

func (m *machine) equalOne(a, b *flow.Value) *flow.Value {
	if isConstant(a) || a.Kind != flow.Special && b.Kind == flow.Special {
		a, b = b, a
	}
	if r, ok := a.Entity.(*reading); ok && isConstant(b) {
		return flow.Bool(m.decide(r.equals(b)))
	}
	if same := m.sameError(a, b); same != nil {
		return same
	}
	switch {
	case isConstant(a) && isConstant(b):
		return flow.Bool(a.Num == b.Num && a.Text == b.Text)
	case a.ID == b.ID:
		return flow.True
	case b.IsZero() && isNonZero(a), a.Kind == flow.Pointer && (b.Kind == flow.Pointer || b.Type == catalog.NoBody):
		return flow.False
	case isConstant(b) && a.Has(flow.Answer|flow.Verdict) && m.worked(a):
		if same := expectedOfSuccess(a, b); same != nil && (isVerdict(a.Marks) || m.frame != m.trial.frame && !polls(m.frame)) {
			return same
		}
	}
	return &flow.Value{ID: equality(a, b), Marks: a.Plus(b.Marks)}
}

func isConstant(v *flow.Value) bool {
	_, exact := v.Exact()
	return exact || v.Kind == flow.Number
}

func isNonZero(v *flow.Value) bool {
	switch v.Kind {
	case flow.Unknown:
		return v.Entity == present{} || isGenerated(v) && !v.Has(flow.Input)
	case flow.Text:
		return strings.ReplaceAll(v.Text, flow.Hole, "") != ""
	}
	return true
}

func (m *machine) unary(op string, v *flow.Value) *flow.Value {
	if op == "!" {
		return m.not(v)
	}
	if n, ok := v.Number(); ok && op == "-" {
		return flow.Num(-n).With(v.Marks)
	}
	return v.Derive(op)
}

func (m *machine) binary(index int32, in *sketch.Instr) *flow.Value {
	a, b := m.arg(in, 0), m.arg(in, 1)
	if m.trial != nil && (in.Name == "==" || in.Name == "!=") && m.startsBeyond(in.Args[0], b) {
		return flow.Bool(in.Name == "!=")
	}
	if m.trial == nil && a.Kind == flow.Pointer && b.Kind == flow.Zero && ignoresError(m.frame.Func, in.Args[0]) {
		return m.input() // the nil that comes with an error has been left out of it
	}
	switch in.Name {
	case "==":
		return m.equal(a, b)
	case "!=":
		return m.not(m.equal(a, b))
	}
	if m.trial == nil && in.Type.Kind == sketch.KindBool && a.Kind == flow.Choice && a.Has(flow.Length) && a.Moved > 0 && !b.IsZero() {
		return m.unknown(a.Plus(b.Marks)) // a list that a loop fills may grow longer than its first rounds make it
	}
	result := m.operate(in.Name, a, b, in.Type.Kind)
	if m.trial != nil && in.Flags&sketch.Updates != 0 && !m.trial.isInInnerLoop(m.frame) && (in.Name == "*" || in.Name == "<<") {
		if m.trial.grew(m.frame.At(index), a, b, result); in.Name == "*" {
			m.trial.grew(m.frame.At(index), b, a, result)
		}
	}
	if in.Name == "*" && m.isDuration(in.Args[0], a) && m.isDuration(in.Args[1], b) {
		return result.With(flow.Marks{Bits: flow.Squared})
	}
	return result
}

// isDuration reports whether an operand is a whole number of milliseconds, and no count that has been converted.
func (m *machine) isDuration(operand int32, v *flow.Value) bool {
	in := &m.frame.Func.Instrs[max(operand, 0)]
	if in.Op == sketch.Copy {
		in = &m.frame.Func.Instrs[max(in.Args[0], 0)]
	}
	return in.Type.Kind == sketch.KindDuration && isWholeMilliseconds(v)
}

func isWholeMilliseconds(v *flow.Value) bool {
	return v.Kind == flow.Number && v.Num > 0 && math.Mod(v.Num, float64(time.Millisecond)) == 0
}

// isInInnerLoop reports whether f is in a loop other than the one on trial.
func (t *trial) isInInnerLoop(f *frame) bool {
	return len(f.loops) > 1 || len(f.loops) == 1 && f != t.frame
}

// operate applies an arithmetic or ordering operator.
func (m *machine) operate(op string, a, b *flow.Value, kind sketch.Kind) *flow.Value {
	if kind == sketch.KindBool {
		return m.compare(a, b, flow.Mix(flow.Mix(a.ID, b.ID), flow.Hash(op)), func(x, y *flow.Value) *flow.Value { return m.operateOne(op, x, y, kind) })
	}
	result := a.Map(func(x *flow.Value) *flow.Value {
		return b.Map(func(y *flow.Value) *flow.Value { return m.operateOne(op, x, y, kind) })
	})
	if a.Kind == flow.Choice || b.Kind == flow.Choice {
		return result.With(flow.Marks{Moved: max(a.Moved, b.Moved)})
	}
	return result
}

func (m *machine) operateOne(op string, a, b *flow.Value, kind sketch.Kind) *flow.Value {
	if kind == sketch.KindString {
		return m.joinTexts(a, b)
	}
	if r, ok := a.Entity.(*reading); ok && isConstant(b) {
		return m.special(r.mapped(func(x *flow.Value) *flow.Value { return m.operateOne(op, x, b, kind) }), a.Marks)
	}
	if r, ok := b.Entity.(*reading); ok && isConstant(a) {
		return m.special(r.mapped(func(y *flow.Value) *flow.Value { return m.operateOne(op, a, y, kind) }), b.Marks)
	}
	marks := a.Plus(b.Marks)
	if isVerdict(a.Marks) && isConstant(b) && (kind == sketch.KindBool || op == "/") && m.worked(a) {
		if a = flow.Nil; b.Num >= 100 {
			a = flow.Num(200)
		}
	}
	x, okX := a.Number()
	y, okY := b.Number()
	if n, ok := arithmetic(op, x, y, kind); okX && okY && ok {
		if kind == sketch.KindBool && marks == (flow.Marks{}) {
			return flow.Bool(n != 0)
		}
		marks.Bits &^= flow.Squared
		v := flow.Num(n)
		v.Marks, v.Entity = marks, cmp.Or(a.Entity, b.Entity)
		return v
	}
	return &flow.Value{ID: flow.Mix(flow.Mix(a.ID, b.ID), flow.Hash(op)), Marks: marks}
}

// arithmetic computes in floating point, so that a duration that is scaled twice stays huge.
func arithmetic(op string, x, y float64, kind sketch.Kind) (n float64, ok bool) {
	switch op {
	case "+":
		return x + y, true
	case "-":
		return x - y, true
	case "*":
		return x * y, true
	case "/":
		if n = x / y; kind != sketch.KindFloat {
			n = math.Trunc(n)
		}
		return n, y != 0
	case "%":
		return math.Mod(x, y), y != 0
	case "<<":
		return x * math.Exp2(y), true
	case ">>":
		return math.Floor(x / math.Exp2(y)), true
	case "&":
		return float64(int64(x) & int64(y)), true
	case "|":
		return float64(int64(x) | int64(y)), true
	case "&^":
		return float64(int64(x) &^ int64(y)), true
	case "min":
		return min(x, y), true
	case "max":
		return max(x, y), true
	case "<":
		return flow.Bool(x < y).Num, true
	case "<=":
		return flow.Bool(x <= y).Num, true
	case ">":
		return flow.Bool(x > y).Num, true
	case ">=":
		return flow.Bool(x >= y).Num, true
	}
	return 0, false
}
