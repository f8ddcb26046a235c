// Package upload reads its body in every attempt.
package upload

import (
	"bytes"
	"context"
	"errors"
	"github.com/cenkalti/backoff/v4"
	"io"
	"net/http"
)

func Put(ctx context.Context, c *http.Client, u string, body io.Reader) error {
	var data []byte
	return backoff.Retry(func() error {
		b, err := io.ReadAll(body) // want `the PUT request is tried up to 4 times by backoff\.Retry, and`
		if err != nil {
			return backoff.Permanent(err)
		}
		data = b
		req, _ := http.NewRequestWithContext(ctx, "PUT", u, bytes.NewReader(data))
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
