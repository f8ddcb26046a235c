// Package edge is part of a tree that is silent: the transport keeps the built breaker; only the executor and timeout are made for each round trip.
package edge

import (
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/failsafehttp"
	"github.com/failsafe-go/failsafe-go/timeout"
)

type Transport struct {
	next http.RoundTripper
	cb   circuitbreaker.CircuitBreaker[*http.Response]
}

func New(next http.RoundTripper) *Transport {
	spec := circuitbreaker.NewBuilder[*http.Response]().WithFailureThreshold(5)
	return &Transport{next: next, cb: spec.Build()}
}

func (t *Transport) policies(host string) []failsafe.Policy[*http.Response] {
	return []failsafe.Policy[*http.Response]{t.cb, timeout.New[*http.Response](5 * time.Second)}
}

func (t *Transport) RoundTrip(r *http.Request) (*http.Response, error) {
	return failsafehttp.NewRoundTripper(t.next, t.policies(r.URL.Host)...).RoundTrip(r)
}
