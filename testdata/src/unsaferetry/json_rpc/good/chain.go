// Package chain is silent: the body of a JSON-RPC call says what it does, and its method does not.
package chain

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"github.com/cenkalti/backoff/v4"
	"net/http"
)

func Height(ctx context.Context, c *http.Client, u string) error {
	b, _ := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": 1, "method": "eth_blockNumber"})
	return backoff.Retry(func() error {
		req, _ := http.NewRequestWithContext(ctx, "POST", u, bytes.NewReader(b))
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
