// Package again is silent: its test refuses a request with a body.
package again

import (
	"net/http"
	"time"
)

type T struct{ Next http.RoundTripper }

func shouldRetry(r *http.Request, resp *http.Response, err error) bool {
	if r.Body != nil {
		return false
	}
	return err != nil || resp.StatusCode >= 500
}

func (t *T) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for i := 0; ; i++ {
		resp, err = t.Next.RoundTrip(req)
		if i == 2 || !shouldRetry(req, resp, err) {
			return
		}
		if resp != nil {
			resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
}
