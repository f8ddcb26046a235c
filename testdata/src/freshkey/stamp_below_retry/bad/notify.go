// Package notify triggers notifications through an HTTP API.
//
// The transport that stamps the idempotency key sits under the retrying client,
// so it stamps each attempt with a different key.
//
// Constructed.
package notify

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/hashicorp/go-retryablehttp"
)

type stamper struct{ next http.RoundTripper }

func (s stamper) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Set("Idempotency-Key", uuid.NewString())
	return s.next.RoundTrip(req)
}

type Client struct {
	base string
	hc   *http.Client
}

func New(base string) *Client {
	rc := retryablehttp.NewClient()
	rc.HTTPClient = &http.Client{Timeout: 10 * time.Second, Transport: stamper{next: http.DefaultTransport}}
	return &Client{base: base, hc: rc.StandardClient()}
}

func (c *Client) Trigger(ctx context.Context, event []byte) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, c.base+"/events/trigger", bytes.NewReader(event))
	if err != nil {
		return err
	}
	resp, err := c.hc.Do(req) // want `POST /events/trigger.*\b5\b.*go-retryablehttp.*Idempotency-Key.*generator`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
