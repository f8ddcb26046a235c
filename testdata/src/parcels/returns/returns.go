// Package returns is a service of the SDK. Nothing in it shows that it sends anything.
package returns

import (
	"context"

	"example.com/parcels/core"
)

type Client struct{ Conn *core.Conn }

func (c *Client) Accept(ctx context.Context, id string) error {
	return c.Conn.Execute(ctx, "/returns/"+id)
}

type Form struct{ Fields []string }

func (f *Form) Validate(ctx context.Context) error { return ctx.Err() }

type LabelService interface {
	Void(ctx context.Context, id string) error
}
