// Package page is part of a tree that is reported: isSuccessful excuses every status error, and 5xx is one of them.
package page

import (
	"context"
	"errors"
	"log/slog"

	"example.com/cases/breakerconfig/issuccessful_excuses_status/bad/reviewsapi"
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
	return errors.As(err, &se)
}

func New(base string) *Builder {
	return &Builder{api: reviewsapi.New(base), cb: gobreaker.NewCircuitBreaker[[]string](gobreaker.Settings{Name: "reviews", IsSuccessful: answered})}
}

func (b *Builder) Reviews(ctx context.Context, product string) []string {
	list, err := b.cb.Execute(func() ([]string, error) { return b.api.List(ctx, product) }) // want `the gobreaker breaker counts a 5xx as a success`
	if err != nil {
		slog.InfoContext(ctx, "page without reviews", "product", product, "err", err)
		return []string{}
	}
	return list
}
