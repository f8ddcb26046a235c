// Package meters uses one constant for the whole call and for each attempt, so a
// hanging first attempt leaves no time for the three retries.
// Adapted from https://github.com/hashicorp/go-retryablehttp/issues/127
package meters

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

const callTimeout = 30 * time.Second

type Client struct {
	base string
	hc   *http.Client
}

func New(base string) *Client {
	rc := retryablehttp.NewClient() // want `GET /meters/….*\b30s.*\b30s.*go-retryablehttp`
	rc.RetryMax = 3
	rc.RetryWaitMin = 200 * time.Millisecond
	rc.RetryWaitMax = time.Second
	rc.HTTPClient.Timeout = callTimeout
	hc := rc.StandardClient()
	hc.Timeout = callTimeout
	return &Client{base: base, hc: hc}
}

func (c *Client) Usage(ctx context.Context, meter string) (float64, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, c.base+"/meters/"+meter, nil)
	if err != nil {
		return 0, err
	}
	resp, err := c.hc.Do(req)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	var used float64
	err = json.NewDecoder(resp.Body).Decode(&used)
	return used, err
}
