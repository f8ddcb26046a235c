// Package again buffers the body, and makes one reader of it for all attempts.
package again

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

type Transport struct{ Next http.RoundTripper }

func (t *Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	data, err := io.ReadAll(req.Body)
	if err != nil {
		return nil, err
	}
	body := io.NopCloser(bytes.NewReader(data))
	for n := 0; ; n++ {
		attempt := req.Clone(req.Context())
		attempt.Body = body
		resp, err := t.Next.RoundTrip(attempt) // want `t\.Next\.RoundTrip is tried up to 4 times by the loop in Transport\.RoundTrip`
		if err == nil || n == 3 {
			return resp, err
		}
		time.Sleep(time.Second)
	}
}
