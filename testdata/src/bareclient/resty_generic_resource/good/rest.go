// Package rest is fine: a setter gives the timeout.
package rest

import (
	"context"
	"time"

	"github.com/go-resty/resty/v2"
)

type Resource[T any] struct{ rc *resty.Client }

func NewResource[T any](base string) *Resource[T] {
	rc := resty.New()
	rc.SetBaseURL(base).SetTimeout(3*time.Second).SetHeader("Accept", "application/json")
	return &Resource[T]{rc: rc}
}

func (r *Resource[T]) Find(ctx context.Context, id string) (T, error) {
	var out T
	_, err := r.rc.R().SetContext(ctx).SetResult(&out).Get("/" + id)
	return out, err
}
