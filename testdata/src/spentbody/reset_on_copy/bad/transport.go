// Package timed is a transport that gives each attempt its own time limit.
//
// The body is restored on the attempt's shallow copy of the request, so the
// next copy inherits the drained reader.
//
// Report: https://github.com/PuerkitoBio/rehttp/pull/14
package timed

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"time"
)

type Transport struct {
	Base       http.RoundTripper
	PerAttempt time.Duration
	Max        int
}

func (t *Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	var saved []byte
	if req.Body != nil {
		var err error
		if saved, err = io.ReadAll(req.Body); err != nil {
			return nil, err
		}
		req.Body.Close()
		req.Body = io.NopCloser(bytes.NewReader(saved))
	}
	for n := 1; ; n++ {
		ctx, cancel := context.WithTimeout(req.Context(), t.PerAttempt)
		current := req.WithContext(ctx)
		resp, err := t.Base.RoundTrip(current) // want `t\.Base\.RoundTrip.*Transport\.RoundTrip`
		if err == nil {
			resp.Body = closer{resp.Body, cancel}
			return resp, nil
		}
		cancel()
		if n >= t.Max {
			return nil, err
		}
		if saved != nil {
			current.Body = io.NopCloser(bytes.NewReader(saved))
		}
		time.Sleep(time.Duration(n) * 100 * time.Millisecond)
	}
}

type closer struct {
	io.ReadCloser
	cancel func()
}

func (c closer) Close() error {
	defer c.cancel()
	return c.ReadCloser.Close()
}
