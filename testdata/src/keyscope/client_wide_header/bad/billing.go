// Package billing sets one key on the client, so every invoice carries it.
package billing

import (
	"context"

	"github.com/go-resty/resty/v2"
	"github.com/google/uuid"
)

type Client struct{ rc *resty.Client }

func New(base string) *Client {
	return &Client{rc: resty.New().SetBaseURL(base).SetHeader("Idempotency-Key", uuid.NewString())}
}

func (c *Client) Invoice(ctx context.Context, order string) error {
	_, err := c.rc.R().SetContext(ctx).SetBody(order).Post("/invoices") // want `POST /invoices.*Idempotency-Key`
	return err
}
