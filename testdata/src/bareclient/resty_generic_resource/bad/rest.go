// Package rest builds a resty client with no timeout and relies on callers' contexts.
package rest

import (
	"context"

	"github.com/go-resty/resty/v2"
)

type Resource[T any] struct{ rc *resty.Client }

func NewResource[T any](base string) *Resource[T] {
	rc := resty.New() // want `resty\.New.*GET.*Resource\.Find`
	rc.SetBaseURL(base).SetHeader("Accept", "application/json")
	return &Resource[T]{rc: rc}
}

func (r *Resource[T]) Find(ctx context.Context, id string) (T, error) {
	var out T
	_, err := r.rc.R().SetContext(ctx).SetResult(&out).Get("/" + id)
	return out, err
}
