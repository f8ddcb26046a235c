// Package again is silent: it repeats only reads.
package again

import (
	"net/http"
	"time"
)

type T struct{ Next http.RoundTripper }

func isRead(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }

func (t *T) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	if !isRead(req) {
		return t.Next.RoundTrip(req)
	}
	for range 3 {
		resp, err = t.Next.RoundTrip(req)
		if err == nil {
			return
		}
		time.Sleep(time.Second)
	}
	return
}
