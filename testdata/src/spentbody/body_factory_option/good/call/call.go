// Package call is part of a tree that is silent: the factory makes a new reader over the buffer's bytes each time.
package call

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

type spec struct {
	open     func() (io.Reader, error)
	attempts int
}

type Option func(*spec)

func JSON[T any](v T) Option {
	var buf bytes.Buffer
	err := json.NewEncoder(&buf).Encode(v)
	return func(s *spec) {
		s.open = func() (io.Reader, error) {
			return bytes.NewReader(buf.Bytes()), err
		}
	}
}

func Do(ctx context.Context, hc *http.Client, method, target string, opts ...Option) error {
	s := spec{attempts: 3, open: func() (io.Reader, error) { return http.NoBody, nil }}
	for _, o := range opts {
		o(&s)
	}
	var last error
	for n := range s.attempts {
		body, err := s.open()
		if err != nil {
			return err
		}
		req, err := http.NewRequestWithContext(ctx, method, target, body)
		if err != nil {
			return err
		}
		if last = send(hc, req); last == nil || pause(ctx, n) != nil {
			break
		}
	}
	return last
}

func send(hc *http.Client, req *http.Request) error {
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 300 {
		return fmt.Errorf("%s: status %d", req.URL.Path, resp.StatusCode)
	}
	return nil
}

func pause(ctx context.Context, n int) error {
	t := time.NewTimer(100 * time.Millisecond << n)
	defer t.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.C:
		return nil
	}
}
