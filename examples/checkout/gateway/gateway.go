// Package gateway is a client for the payment provider.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

// ErrDeclined means that the provider refused the request for good.
var ErrDeclined = errors.New("payment declined")

// A Client talks to one provider.
type Client struct {
	base string
	http *http.Client
}

// New returns a client for the provider at base.
func New(base string) *Client {
	return &Client{base: base, http: &http.Client{}}
}

// Charge takes cents from a card.
func (c *Client) Charge(ctx context.Context, order, card string, cents int64) error {
	form := url.Values{"order": {order}, "card": {card}, "cents": {strconv.FormatInt(cents, 10)}}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, c.base+"/charges", strings.NewReader(form.Encode()))
	if err != nil {
		return err
	}
	return c.send(req)
}

// Refund pays an order back, once for each key.
func (c *Client) Refund(ctx context.Context, key, order string) error {
	form := url.Values{"order": {order}}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, c.base+"/refunds", strings.NewReader(form.Encode()))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	return c.send(req)
}

func (c *Client) send(req *http.Request) error {
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	resp, err := c.http.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode >= 500:
		return fmt.Errorf("gateway: %s", resp.Status)
	case resp.StatusCode >= 400:
		return ErrDeclined
	}
	return nil
}
