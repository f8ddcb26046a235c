// Package search repeats what its breaker rejects.
package search

import (
	"github.com/avast/retry-go/v4"
	"github.com/sony/gobreaker/v2"
)

type Index interface {
	Find(query string) (string, error)
}

var breaker = gobreaker.NewCircuitBreaker[string](gobreaker.Settings{})

func Find(index Index, query string) (string, error) {
	return retry.DoWithData(func() (string, error) { // want `index\.Find is tried up to 10 times by retry\.DoWithData even when its`
		return breaker.Execute(func() (string, error) { return index.Find(query) })
	})
}
