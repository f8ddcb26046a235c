// Package workq is part of a tree that is silent: the options are changed to switch retries off before the client is built.
package workq

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/redis/go-redis/v9"
)

type Queue[T any] struct {
	rdb  redis.Cmdable
	name string
}

func New[T any](rdb redis.Cmdable, name string) *Queue[T] {
	return &Queue[T]{rdb: rdb, name: "q:" + name}
}

func (q *Queue[T]) Push(ctx context.Context, item T) error {
	raw, err := json.Marshal(item)
	if err != nil {
		return fmt.Errorf("%s: %w", q.name, err)
	}
	return q.rdb.RPush(ctx, q.name, raw).Err()
}
