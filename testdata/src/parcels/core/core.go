// Package core holds the connection that the SDK's services share.
package core

import (
	"context"
	"net/http"
)

type Conn struct{ HTTP *http.Client }

func (c *Conn) Execute(ctx context.Context, path string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPut, "https://parcels.example.com"+path, nil)
	if err != nil {
		return err
	}
	resp, err := c.HTTP.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

// Dashboard is a page that tells of a connection.
type Dashboard struct{ Next func(http.ResponseWriter) }

func (d Dashboard) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	for range 2 {
		d.Next(w)
	}
}
