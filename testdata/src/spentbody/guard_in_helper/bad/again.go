// Package again repeats any request.
package again

import (
	"net/http"
	"time"
)

type T struct{ Next http.RoundTripper }

func shouldRetry(r *http.Request, resp *http.Response, err error) bool {
	return err != nil || resp.StatusCode >= 500
}

func (t *T) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for i := 0; ; i++ {
		resp, err = t.Next.RoundTrip(req) // want `t\.Next\.RoundTrip is tried up to 3 times by the loop in T\.RoundTrip`
		if i == 2 || !shouldRetry(req, resp, err) {
			return
		}
		if resp != nil {
			resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
}
