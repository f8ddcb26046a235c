// Package feeds is silent: each repeat reserves a permit.
package feeds

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

type Feed struct {
	limiter *rate.Limiter
	client  *http.Client
}

func (f *Feed) Pull(ctx context.Context) (resp *http.Response, err error) {
	if err := f.limiter.Wait(ctx); err != nil {
		return nil, err
	}
	for range 3 {
		if resp, err = f.client.Get("https://feeds.example.com/latest"); err == nil {
			break
		}
		time.Sleep(f.limiter.Reserve().Delay())
	}
	return resp, err
}
