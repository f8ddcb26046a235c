// Package thumbs is silent: all calls share the channel.
package thumbs

import (
	"context"
	"net/http"
)

var slots = make(chan struct{}, 4)

func Scale(ctx context.Context, hc *http.Client, addr string) (*http.Response, error) {
	select {
	case slots <- struct{}{}:
		defer func() { <-slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return hc.Get(addr)
}
