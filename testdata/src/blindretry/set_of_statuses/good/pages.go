// Package pages is silent: a set that may change says which statuses are repeated.
package pages

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

type C struct {
	hc *http.Client
	on map[int]bool
}

func New(hc *http.Client) *C { return &C{hc, map[int]bool{429: true, 503: true}} }

func (c *C) Fetch(ctx context.Context, u string) (b []byte, err error) {
	for range 3 {
		b, err = c.get(ctx, u)
		if err == nil {
			return
		}
		if se, ok := errors.AsType[*StatusError](err); ok && !c.on[se.Code] {
			return
		}
		time.Sleep(time.Second)
	}
	return
}

func (c *C) get(ctx context.Context, u string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, u, nil)
	if err != nil {
		return nil, err
	}
	resp, err := c.hc.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, &StatusError{Code: resp.StatusCode}
	}
	return io.ReadAll(resp.Body)
}

type StatusError struct{ Code int }

func (e *StatusError) Error() string { return http.StatusText(e.Code) }
