// Package orders sends as its key a field that the constructor sets once, through a helper.
package orders

import (
	"net/http"
	"strings"

	"github.com/google/uuid"
)

type Client struct {
	hc    *http.Client
	stamp string
}

func New(hc *http.Client) *Client { return &Client{hc: hc, stamp: newID()} }

func (c *Client) Place(order string) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPost, "https://shop.example.com/orders", strings.NewReader(order))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Idempotency-Key", c.stamp)
	return c.hc.Do(req) // want `POST /orders.*Idempotency-Key`
}

func newID() string { return uuid.NewString() }
