package flow

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// randomValue draws from few values, so that they often repeat, and from enough to fill a choice.
func randomValue(r *rand.Rand) *Value {
	n := r.IntN(4)
	switch r.IntN(8) {
	case 0:
		return nil
	case 1:
		return Nil
	case 2:
		return Str(fmt.Sprint("text", n))
	case 3:
		return unknown(fmt.Sprint("input", n), Marks{Bits: Answer})
	case 4:
		return Nil.WithSlot("n", Num(float64(n)))
	case 5:
		return Join(Num(float64(n)), Str("other"), Marks{})
	}
	return Num(float64(n))
}

func TestUnionIsRepeatedJoin(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 2000 {
		var union Union
		var joined *Value
		for step := range 1 + r.IntN(14) {
			v := randomValue(r)
			union.Add(v)
			joined = Join(joined, v, Marks{})
			require.Equal(t, joined, union.Value(), "round %d, step %d", round, step)
		}
	}
}

func TestUnionLeavesWhatItIsGivenAlone(t *testing.T) {
	choice := Join(Num(1), Num(2), Marks{})
	var union Union
	for _, v := range []*Value{choice, Num(3), Num(4)} {
		union.Add(v)
	}
	assertOneOf(t, union.Value(), 1, 2, 3, 4)
	assertOneOf(t, choice, 1, 2)
}
