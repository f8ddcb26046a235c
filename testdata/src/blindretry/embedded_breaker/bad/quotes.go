// Package quotes retries while its embedded breaker is open.
package quotes

import (
	"context"
	"time"

	"github.com/eapache/go-resiliency/retrier"
	"github.com/redis/go-redis/v9"
	"github.com/sony/gobreaker/v2"
)

type Feed struct {
	*gobreaker.CircuitBreaker[string]
	rdb *redis.Client
}

func New(rdb *redis.Client) *Feed {
	return &Feed{gobreaker.NewCircuitBreaker[string](gobreaker.Settings{Name: "quotes"}), rdb}
}

func (f *Feed) Last(ctx context.Context, symbol string) (quote string, err error) {
	r := retrier.New(retrier.ConstantBackoff(3, time.Second), retrier.BlacklistClassifier{redis.Nil})
	err = r.RunCtx(ctx, func(ctx context.Context) (err error) { // want `f\.rdb\.Get.*\b4\b.*r\.RunCtx.*its own breaker`
		quote, err = f.Execute(func() (string, error) { return f.rdb.Get(ctx, symbol).Result() })
		return err
	})
	return quote, err
}
