// Package jobs uses a new limiter once, whichever branch it takes.
package jobs

import (
	"context"
	"net/http"

	"golang.org/x/time/rate"
)

type state struct{ limiter *rate.Limiter }

func (s *state) start(ctx context.Context, url string) error {
	if err := s.limiter.Wait(ctx); err != nil {
		return err
	}
	_, err := http.Get(url)
	return err
}

func (s *state) boot(ctx context.Context, fromDisk bool) error {
	if fromDisk {
		return s.start(ctx, "https://jobs.example.com/disk")
	}
	return s.start(ctx, "https://jobs.example.com/net")
}

func Reconcile(ctx context.Context, fromDisk bool) error {
	s := &state{limiter: rate.NewLimiter(1, 5)} // want `limiter`
	return s.boot(ctx, fromDisk)
}
