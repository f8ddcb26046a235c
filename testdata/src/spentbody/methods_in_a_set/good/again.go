// Package again is silent: a set says which methods are repeated.
package again

import (
	"net/http"
	"time"
)

var repeatable = map[string]bool{http.MethodGet: true, http.MethodHead: true}

type Transport struct{ Next http.RoundTripper }

func (t *Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = t.Next.RoundTrip(req); err == nil || !repeatable[req.Method] {
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}
