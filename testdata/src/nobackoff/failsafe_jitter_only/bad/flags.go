// Package flags sets jitter but no delay, so its retry never waits.
package flags

import (
	"context"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/redis/go-redis/v9"
)

type Store struct {
	rdb  *redis.Client
	exec failsafe.Executor[string]
}

func New(rdb *redis.Client) *Store {
	policy := retrypolicy.NewBuilder[string]().WithMaxRetries(5).WithJitterFactor(0.2).Build()
	return &Store{rdb: rdb, exec: failsafe.With(policy)}
}

func (s *Store) Get(ctx context.Context, name string) (string, error) {
	return s.exec.WithContext(ctx).Get(func() (string, error) { return s.rdb.Get(ctx, name).Result() }) // want `s\.rdb\.Get.*\b6\b.*failsafe-go`
}
