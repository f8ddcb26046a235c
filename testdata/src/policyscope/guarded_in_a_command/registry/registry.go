// Package registry registers services through a breaker.
package registry

import (
	"net/http"

	"github.com/sony/gobreaker/v2"
)

type Guarded struct {
	breaker *gobreaker.CircuitBreaker[*http.Response]
}

func New() *Guarded {
	return &Guarded{breaker: gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{})}
}

func (g *Guarded) Register(service string) error {
	_, err := g.breaker.Execute(func() (*http.Response, error) { return http.Get("https://registry.example.com/" + service) })
	return err
}
