// Package billing sets the key on each request; only an instance id is client-
// wide.
package billing

import (
	"context"

	"github.com/go-resty/resty/v2"
	"github.com/google/uuid"
)

type Client struct{ rc *resty.Client }

func New(base string) *Client {
	return &Client{rc: resty.New().SetBaseURL(base).SetHeader("X-Instance-Id", uuid.NewString())}
}

func (c *Client) Invoice(ctx context.Context, order string) error {
	_, err := c.rc.R().SetContext(ctx).SetHeader("Idempotency-Key", order).SetBody(order).Post("/invoices")
	return err
}
