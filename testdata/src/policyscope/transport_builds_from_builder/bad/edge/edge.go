// Package edge is part of a tree that is reported: the transport keeps a breaker builder and calls Build for each round trip.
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
	spec circuitbreaker.Builder[*http.Response]
}

func New(next http.RoundTripper) *Transport {
	spec := circuitbreaker.NewBuilder[*http.Response]().WithFailureThreshold(5)
	return &Transport{next: next, spec: spec}
}

func (t *Transport) policies(host string) []failsafe.Policy[*http.Response] {
	return []failsafe.Policy[*http.Response]{t.spec.Build(), timeout.New[*http.Response](5 * time.Second)}
}

func (t *Transport) RoundTrip(r *http.Request) (*http.Response, error) {
	return failsafehttp.NewRoundTripper(t.next, t.policies(r.URL.Host)...).RoundTrip(r) // want `the failsafe-go breaker is built anew for each call and then dropped`
}
