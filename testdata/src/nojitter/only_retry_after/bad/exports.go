// Package exports is reported: a failed request is repeated after a fixed two seconds.
package exports

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"
)

type Client struct{ HTTP *http.Client }

func (c *Client) Export(ctx context.Context, url string) ([]byte, error) {
	for range 10 { // want `the GET request is tried up to 10 times by the loop in Client\.Export with waits that have no random part, the first of 2s`
		body, _, err := c.get(ctx, url)
		if err == nil {
			return body, nil
		}
		if err := sleep(ctx, 2*time.Second); err != nil {
			return nil, err
		}
	}
	return nil, errors.New("export not available")
}

func (c *Client) get(ctx context.Context, url string) ([]byte, http.Header, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, nil, err
	}
	resp, err := c.HTTP.Do(req)
	if err != nil {
		return nil, nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, resp.Header, &StatusError{Code: resp.StatusCode}
	}
	body, err := io.ReadAll(resp.Body)
	return body, resp.Header, err
}

func sleep(ctx context.Context, d time.Duration) error {
	t := time.NewTimer(d)
	defer t.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.C:
		return nil
	}
}

// StatusError is an answer other than 200.
type StatusError struct{ Code int }

func (e *StatusError) Error() string { return "status " + strconv.Itoa(e.Code) }
