// Package crm sends a POST through a client that another package made retrying.
package crm

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"example.com/cases/unsaferetry/standard_client_elsewhere/bad/httpx"
)

type Client struct{ *http.Client }

func New() *Client { return &Client{httpx.New()} }

func (c *Client) send(ctx context.Context, method, path string, form url.Values) error {
	req, err := http.NewRequestWithContext(ctx, method, "https://crm.example"+path, strings.NewReader(form.Encode()))
	if err != nil {
		return err
	}
	resp, err := c.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func (c *Client) AddLead(ctx context.Context, name string) error {
	return c.send(ctx, http.MethodPost, "/leads", url.Values{"name": {name}}) // want `POST /leads.*\b5\b.*go-retryablehttp`
}
