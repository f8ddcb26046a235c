// Package search is silent: it stops when the breaker is open.
package search

import (
	"errors"

	"github.com/avast/retry-go/v4"
	"github.com/sony/gobreaker/v2"
)

type Index interface {
	Find(query string) (string, error)
}

var breaker = gobreaker.NewCircuitBreaker[string](gobreaker.Settings{})

func Find(index Index, query string) (string, error) {
	return retry.DoWithData(func() (string, error) {
		return breaker.Execute(func() (string, error) { return index.Find(query) })
	}, retry.RetryIf(func(err error) bool { return !errors.Is(err, gobreaker.ErrOpenState) }))
}
