// Package menus puts its breaker around a function of another package that retries,
// so four failed requests count as one failure. Constructed.
package menus

import (
	"context"

	"github.com/sony/gobreaker/v2"

	"example.com/cases/policyorder/retry_in_other_package/bad/internal/source"
)

type Board struct {
	base string
	cb   *gobreaker.CircuitBreaker[[]byte]
}

func NewBoard(base string) *Board {
	return &Board{base: base, cb: gobreaker.NewCircuitBreaker[[]byte](gobreaker.Settings{Name: "menus"})}
}

func (b *Board) Menu(ctx context.Context, site string) ([]byte, error) {
	return b.cb.Execute(func() ([]byte, error) { // want `gobreaker breaker.*outside backoff\.Retry.*GET /menus/….*\b4\b`
		return source.Document(ctx, b.base+"/menus/"+site)
	})
}
