// Package stock runs a query under a timeout policy but passes it the caller's
// context, not the execution's, so the policy cannot interrupt the query.
// The same mistake with another library: https://github.com/cep21/circuit/issues/105
package stock

import (
	"context"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/timeout"
	"github.com/jackc/pgx/v5/pgxpool"
)

type Reader struct {
	pool  *pgxpool.Pool
	guard failsafe.Executor[int]
}

func NewReader(pool *pgxpool.Pool) *Reader {
	breaker := circuitbreaker.NewBuilder[int]().WithFailureThreshold(5).Build()
	return &Reader{
		pool:  pool,
		guard: failsafe.With[int](breaker, timeout.New[int](300*time.Millisecond)),
	}
}

func (r *Reader) OnHand(ctx context.Context, sku string) (int, error) {
	return r.guard.WithContext(ctx).Get(func() (int, error) {
		return r.count(ctx, sku) // want `SELECT.*failsafe-go`
	})
}

func (r *Reader) count(ctx context.Context, sku string) (n int, err error) {
	err = r.pool.QueryRow(ctx, `SELECT on_hand FROM stock WHERE sku = $1`, sku).Scan(&n)
	return n, err
}
