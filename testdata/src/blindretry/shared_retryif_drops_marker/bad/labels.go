// Package labels is part of a tree that is reported: the shared RetryIf replaces the Unrecoverable test, so the 4xx answers marked in the attempt are repeated.
package labels

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/cases/blindretry/shared_retryif_drops_marker/bad/standard"
	"github.com/avast/retry-go/v4"
)

type Client struct {
	hc   *http.Client
	base string
}

func New(base string) *Client { return &Client{hc: &http.Client{Timeout: 5 * time.Second}, base: base} }

func (c *Client) remove(ctx context.Context, id string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodDelete, c.base+"/labels/"+id, nil)
	if err != nil {
		return err
	}
	resp, err := c.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode >= 500:
		return fmt.Errorf("labels: %s", resp.Status)
	case resp.StatusCode >= 400:
		return retry.Unrecoverable(fmt.Errorf("labels: %s", resp.Status))
	}
	return nil
}

func (c *Client) Remove(ctx context.Context, id string) error {
	return retry.Do(func() error { return c.remove(ctx, id) }, standard.Options(ctx)...) // want `DELETE /labels/… is tried up to 4 times by retry\.Do even after 400, 401, 403, 404 or 422`
}
