// Package crm posts a login through the retrying client, which creates nothing.
package crm

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"example.com/cases/unsaferetry/standard_client_elsewhere/good2/httpx"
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

func (c *Client) Login(ctx context.Context, name string) error {
	return c.send(ctx, http.MethodPost, "/oauth/token", url.Values{"grant_type": {"client_credentials"}, "client_id": {name}})
}
