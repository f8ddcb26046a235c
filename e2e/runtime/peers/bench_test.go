// Package peers measures the runtime beside failsafe-go and gobreaker. Every
// call succeeds at once, so the figures are the cost of the policies alone.
package peers

import (
	"context"
	"testing"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/sony/gobreaker/v2"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/runtime/resil"
)

const answer = 42

func succeed() (int, error)                   { return answer, nil }
func succeedCtx(context.Context) (int, error) { return answer, nil }

// BenchmarkStack runs a retry, a breaker and a bulkhead with like settings.
// failsafe-go's executor is built once and given no context, its cheapest use.
func BenchmarkStack(b *testing.B) {
	measureResil(b, resil.Config{
		Retry:    &resil.Retry{Attempts: 3},
		Breaker:  &resil.Breaker{Window: 100, FailureRate: 0.5},
		Bulkhead: &resil.Bulkhead{Slots: 1000},
	})
	executor := failsafe.With[int](
		retrypolicy.NewBuilder[int]().WithMaxAttempts(3).Build(),
		circuitbreaker.NewBuilder[int]().WithFailureThresholdRatio(50, 100).Build(),
		bulkhead.New[int](1000),
	)
	measure(b, "failsafe-go", func() (int, error) { return executor.Get(succeed) })
}

func BenchmarkBreaker(b *testing.B) {
	measureResil(b, resil.Config{Breaker: &resil.Breaker{}})
	breaker := gobreaker.NewCircuitBreaker[int](gobreaker.Settings{})
	measure(b, "gobreaker", func() (int, error) { return breaker.Execute(succeed) })
}

func measureResil(b *testing.B, c resil.Config) {
	stack, err := resil.New(c)
	require.NoError(b, err)
	ctx := b.Context()
	measure(b, "resil", func() (int, error) { return resil.Do(ctx, stack, succeedCtx) })
}

func measure(b *testing.B, library string, call func() (int, error)) {
	check := func(b *testing.B) {
		if v, err := call(); v != answer || err != nil {
			b.Errorf("got %v, %v", v, err)
		}
	}
	b.Run("mode=alone/library="+library, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			check(b)
		}
	})
	b.Run("mode=parallel/library="+library, func(b *testing.B) {
		b.ReportAllocs()
		b.RunParallel(func(pb *testing.PB) {
			for pb.Next() {
				check(b)
			}
		})
	})
}
