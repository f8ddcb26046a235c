// Package flags is part of a tree that is reported: the JSON option's body factory returns the same buffer to every attempt.
package flags

import (
	"context"
	"net/http"

	"example.com/cases/spentbody/body_factory_option/bad/call"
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
	return call.Do(ctx, c.HTTP, http.MethodPut, c.Base+"/flags/"+f.Name, call.JSON(f)) // want `PUT /flags/… is tried up to 3 times by the loop in Do with a reader that the first attempt uses up`
}
