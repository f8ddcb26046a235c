// Package flags is part of a tree that is silent: the factory makes a new reader over the buffer's bytes each time.
package flags

import (
	"context"
	"net/http"

	"example.com/cases/spentbody/body_factory_option/good/call"
)

type Flag struct {
	Name string
	On   bool
}

type Client struct {
	Base string
	HTTP *http.Client
}

func (c *Client) Set(ctx context.Context, f Flag) error {
	return call.Do(ctx, c.HTTP, http.MethodPut, c.Base+"/flags/"+f.Name, call.JSON(f))
}
