// Package again is silent: each attempt has its own reader.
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
	for n := 0; ; n++ {
		attempt := req.Clone(req.Context())
		attempt.Body = io.NopCloser(bytes.NewReader(data))
		resp, err := t.Next.RoundTrip(attempt)
		if err == nil || n == 3 {
			return resp, err
		}
		time.Sleep(time.Second)
	}
}
