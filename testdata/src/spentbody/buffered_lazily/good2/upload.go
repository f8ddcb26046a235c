// Package upload is silent: sync.OnceValues reads the body once.
package upload

import (
	"bytes"
	"context"
	"errors"
	"github.com/cenkalti/backoff/v4"
	"io"
	"net/http"
	"sync"
)

func Put(ctx context.Context, c *http.Client, u string, body io.Reader) error {
	read := sync.OnceValues(func() ([]byte, error) { return io.ReadAll(body) })
	return backoff.Retry(func() error {
		b, err := read()
		if err != nil {
			return err
		}
		req, _ := http.NewRequestWithContext(ctx, "PUT", u, bytes.NewReader(b))
		return send(c, req)
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}

func send(c *http.Client, req *http.Request) error {
	resp, err := c.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return errors.New(resp.Status)
	}
	return nil
}
