// Package again never asks its set of methods.
package again

import (
	"net/http"
	"time"
)

var repeatable = map[string]bool{http.MethodGet: true, http.MethodHead: true}

type Transport struct{ Next http.RoundTripper }

func (t *Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = t.Next.RoundTrip(req); err == nil { // want `t\.Next\.RoundTrip is tried up to 3 times by the loop in Transport\.RoundTrip`
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}
