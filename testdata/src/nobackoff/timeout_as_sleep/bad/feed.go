// Package feed makes a timeout and does not wait for it.
package feed

import (
	"context"
	"net/http"
	"time"
)

func rest(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_ = ctx.Err()
}

func Fetch(ctx context.Context, hc *http.Client) (resp *http.Response, err error) {
	for range 3 { // want `GET /latest.*Fetch`
		if resp, err = hc.Get("https://feed.example.com/latest"); err == nil {
			break
		}
		rest(ctx)
	}
	return resp, err
}
