// Package feed is silent: it waits for a timeout to pass.
package feed

import (
	"context"
	"net/http"
	"time"
)

func rest(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	<-ctx.Done()
}

func Fetch(ctx context.Context, hc *http.Client) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = hc.Get("https://feed.example.com/latest"); err == nil {
			break
		}
		rest(ctx)
	}
	return resp, err
}
