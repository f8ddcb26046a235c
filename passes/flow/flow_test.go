package flow

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func unknown(name string, marks Marks) *Value { return &Value{ID: Hash(name), Marks: marks} }

// numbers returns the constants that v may be, and whether it may be something else.
func numbers(v *Value) (all []float64, open bool) {
	for _, alt := range v.Alternatives() {
		if n, ok := alt.Number(); ok {
			all = append(all, n)
		} else {
			open = true
		}
	}
	return all, open
}

func assertOneOf(t *testing.T, v *Value, want ...float64) {
	t.Helper()
	got, open := numbers(v)
	assert.ElementsMatch(t, want, got)
	assert.False(t, open)
}

func TestExact(t *testing.T) {
	text, ok := Str("/orders").Exact()
	assert.True(t, ok)
	assert.Equal(t, "/orders", text)
	for _, v := range []*Value{Str("/orders/" + Hole), unknown("x", Marks{}), Join(Str("a"), Str("b"), Marks{})} {
		_, ok := v.Exact()
		assert.False(t, ok)
	}
}

func TestValuesNeverChange(t *testing.T) {
	v := Nil.WithSlot("n", Num(1))
	before := *v
	assert.NotEqual(t, v.ID, v.WithSlot("n", Num(2)).ID)
	assert.True(t, v.With(Marks{Bits: Random}).Has(Random))
	assert.Equal(t, "p.T", v.Typed("p.T").Type)
	assert.Equal(t, before, *v)
	assertOneOf(t, v.Parts[0].Value, 1)
}

func TestJoin(t *testing.T) {
	cause := Marks{Bits: Answer}
	assert.Same(t, True, Join(nil, True, cause))
	assert.False(t, Join(Num(3), Num(3), cause).Has(Answer), "equal values do not depend on the branch")

	either := Join(Num(3), Num(4), cause)
	assertOneOf(t, either, 3, 4)
	assert.True(t, either.Has(Answer))
	assertOneOf(t, Join(either, Num(3), cause), 3, 4)
	assertOneOf(t, either.Map(func(v *Value) *Value { return Num(2 * v.Num) }), 6, 8)

	pair := Join(NewTuple(Num(1), Num(2)), NewTuple(Num(1), Num(3)), cause)
	assertOneOf(t, pair.Parts[0].Value, 1)
	assertOneOf(t, pair.Parts[1].Value, 2, 3)
}

func TestJoinOfRecords(t *testing.T) {
	a := Nil.WithSlot("both", Num(1))
	joined := Join(a, a.WithSlot("one", Num(2)), Marks{})
	both, _ := joined.Slot("both")
	assertOneOf(t, both, 1)
	one, _ := joined.Slot("one")
	assertOneOf(t, one, 0, 2)

	// Beneath a record that came from outside, a slot that is not set is not zero.
	outside := unknown("client", Marks{})
	timeout, _ := Join(outside, outside.WithSlot("Timeout", Num(5)), Marks{}).Slot("Timeout")
	known, open := numbers(timeout)
	assert.Equal(t, []float64{5}, known)
	assert.True(t, open)
}

func TestFreshOnlyIfFreshOnEveryPath(t *testing.T) {
	fresh := unknown("fresh", Marks{Born: 7})
	assert.Zero(t, Join(fresh, unknown("kept", Marks{}), Marks{}).Born)
	assert.Equal(t, Time(7), Join(fresh, Nil, Marks{}).Born)
}

func TestChoicesStaySmallAndAdmitWhatTheyDrop(t *testing.T) {
	var joined *Value
	for n := range 100 {
		joined = Join(joined, Num(float64(n)), Marks{})
		known, open := numbers(joined)
		assert.True(t, open || len(known) == n+1)
		assert.LessOrEqual(t, len(joined.Alternatives()), maxAlternatives+1)
	}
	_, open := numbers(Widen(Num(1), Num(2), Marks{}))
	assert.True(t, open, "a counter goes on")
	assertOneOf(t, Widen(Num(1), Num(1), Marks{}), 1)
}

func TestMarks(t *testing.T) {
	a := Marks{Bits: Random, Born: 3}.WithKey("k", Str("a"))
	b := Marks{Bits: Answer, Born: 2, Answered: 5}.WithKey("k", Str("a")).WithKey("k", Str("b"))
	sum := a.Plus(b)
	var keys []string
	for k := sum.Keys; k != nil; k = k.Next {
		keys = append(keys, k.Value.Text)
	}
	assert.ElementsMatch(t, []string{"a", "b"}, keys)
	assert.Equal(t, Marks{Bits: Random | Answer, Born: 3, Answered: 5, Keys: sum.Keys}, sum)
	assert.Equal(t, Marks{Bits: Answer, Answered: 5}, sum.Cause(), "choosing makes nothing fresh or keyed")
	assert.Equal(t, Marks{Bits: Volatile}, Marks{Bits: Clock}.Cause())
}

func TestGuard(t *testing.T) {
	const outer, first, second = 1, 2, 3
	start := (*Guard)(nil).Assume(outer, true, Marks{Bits: Judged})
	early, rest := start.Assume(first, true, Marks{Bits: Answer}), start.Assume(first, false, Marks{Bits: Answer})
	middle, late := rest.Assume(second, true, Marks{Bits: Verdict}), rest.Assume(second, false, Marks{Bits: Verdict})

	holds, known := late.Recall(first)
	assert.True(t, known)
	assert.False(t, holds)
	assert.Equal(t, Answer|Verdict, late.Since(start).Bits)

	// With one path missing, what follows still depends on the tests.
	some, cause := early.Join(late)
	assert.Equal(t, Answer|Verdict, cause.Bits)
	assert.Equal(t, Answer|Verdict, some.Since(start).Bits)
	_, known = some.Recall(first)
	assert.False(t, known)

	all, _ := some.Join(middle)
	assert.Same(t, start, all)
}

// TestMemory compares two paths that part and join with plain maps.
func TestMemory(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	const initial = -1
	write := func(m Memory, cells map[uint64]float64) (Memory, map[uint64]float64) {
		cells = maps.Clone(cells)
		for range r.IntN(20) {
			id := r.Uint64N(16) << (20 * r.IntN(4)) // some differ only in their highest bits
			cells[id] = float64(1 + r.IntN(3))
			m = m.Set(id, Num(cells[id]), Num(initial))
		}
		return m, cells
	}
	content := func(m Memory) map[uint64]float64 {
		cells := map[uint64]float64{}
		m.Each(func(id uint64, v *Value) {
			assert.Same(t, v, m.Get(id))
			cells[id] = v.Num
		})
		return cells
	}
	for range 200 {
		base, before := write(Memory{}, map[uint64]float64{})
		a, left := write(base, before)
		b, right := write(base, before)
		joined := a.Join(b, Marks{})
		require.Equal(t, before, content(base))
		require.Equal(t, left, content(a))
		require.Nil(t, joined.Get(99))

		written := maps.Clone(left)
		maps.Copy(written, right)
		require.Len(t, content(joined), len(written))
		for id := range written {
			x, y := cmp.Or(left[id], initial), cmp.Or(right[id], initial)
			assertOneOf(t, joined.Get(id), slices.Compact([]float64{x, y})...)
		}
	}
}

func TestMemoryKeepsACellThatOnePathMade(t *testing.T) {
	assertOneOf(t, Memory{}.Join(Memory{}.Set(1, Num(5), nil), Marks{}).Get(1), 5)
}

func TestMemoryYieldsOnlyWhereBothHaveWritten(t *testing.T) {
	const cells = 300
	var mine, other Memory
	for i := range uint64(cells) {
		if i%2 == 0 {
			mine = mine.Set(Mix(i, 1), Num(1), nil)
		}
		if i%3 == 0 {
			other = other.Set(Mix(i, 1), Num(2), nil)
		}
	}
	yielded := mine.Yield(other)
	for i := range uint64(cells) {
		want := mine.Get(Mix(i, 1))
		if i%6 == 0 {
			want = other.Get(Mix(i, 1))
		}
		assert.Same(t, want, yielded.Get(Mix(i, 1)), i)
	}
}
