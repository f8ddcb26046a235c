// Package thumbs waits in a select for a slot of a channel that only this call can see.
package thumbs

import (
	"context"
	"net/http"
)

func Scale(ctx context.Context, hc *http.Client, addr string) (*http.Response, error) {
	slots := make(chan struct{}, 4) // want `built anew for each call.*slots free`
	select {
	case slots <- struct{}{}:
		defer func() { <-slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return hc.Get(addr)
}
