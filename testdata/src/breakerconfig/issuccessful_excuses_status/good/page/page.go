// Package page is part of a tree that is silent: isSuccessful excuses only statuses below 500.
package page

import (
	"context"
	"errors"
	"log/slog"
	"net/http"

	"example.com/cases/breakerconfig/issuccessful_excuses_status/good/reviewsapi"
	"github.com/sony/gobreaker/v2"
)

type Builder struct {
	api *reviewsapi.Client
	cb  *gobreaker.CircuitBreaker[[]string]
}

func answered(err error) bool {
	if err == nil {
		return true
	}
	var se *reviewsapi.StatusError
	return errors.As(err, &se) && se.Code < http.StatusInternalServerError
}

func New(base string) *Builder {
	return &Builder{api: reviewsapi.New(base), cb: gobreaker.NewCircuitBreaker[[]string](gobreaker.Settings{Name: "reviews", IsSuccessful: answered})}
}

func (b *Builder) Reviews(ctx context.Context, product string) []string {
	list, err := b.cb.Execute(func() ([]string, error) { return b.api.List(ctx, product) })
	if err != nil {
		slog.InfoContext(ctx, "page without reviews", "product", product, "err", err)
		return []string{}
	}
	return list
}
