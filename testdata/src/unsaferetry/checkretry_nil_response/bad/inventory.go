// Package inventory registers addresses in an IP inventory.
//
// The retry check reads the method from the response, and there is no response
// after a connection reset, so that POST is sent again and the address is
// registered twice.
//
// Report: https://github.com/digitalocean/netbox-ip-controller/pull/14
package inventory

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

type Client struct {
	endpoint string
	rc       *retryablehttp.Client
}

func NewClient(endpoint string) *Client {
	rc := retryablehttp.NewClient()
	rc.RetryMax = 5
	rc.HTTPClient.Timeout = 15 * time.Second
	rc.CheckRetry = func(ctx context.Context, resp *http.Response, err error) (bool, error) {
		if resp != nil && resp.Request.Method == http.MethodPost {
			return false, nil
		}
		return retryablehttp.DefaultRetryPolicy(ctx, resp, err)
	}
	return &Client{endpoint: endpoint, rc: rc}
}

func (c *Client) Register(ctx context.Context, address []byte) error {
	return c.execute(ctx, http.MethodPost, "/ipam/addresses/", address) // want `POST /ipam/addresses/.*\b6\b.*go-retryablehttp`
}

func (c *Client) Replace(ctx context.Context, id int, address []byte) error {
	return c.execute(ctx, http.MethodPut, fmt.Sprintf("/ipam/addresses/%d/", id), address)
}

func (c *Client) execute(ctx context.Context, method, path string, body []byte) error {
	req, err := http.NewRequestWithContext(ctx, method, c.endpoint+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	resp, err := c.rc.StandardClient().Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return errors.New(resp.Status)
	}
	return nil
}
