// Package again is silent: it repeats only a request with no body.
package again

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

func Do(ctx context.Context, c *http.Client, m, u string, body io.Reader) (err error) {
	for range 3 {
		req, _ := http.NewRequestWithContext(ctx, m, u, body)
		if err = send(c, req); err == nil || body != nil {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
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
