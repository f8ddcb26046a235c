// Package errgroups uses x/sync/errgroup.
package errgroups

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

func Unwatched(out io.Writer) error {
	group, ctx := errgroup.WithContext(context.Background())
	group.Go(func() error {
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://mirror.example.com/index", nil)
		if err != nil {
			return err
		}
		resp, err := http.DefaultClient.Do(req) // want `notimeout: GET /index.*http\.DefaultClient.*context\.Background\(\)`
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		_, err = io.Copy(out, resp.Body)
		return err
	})
	return group.Wait()
}

// The other member is a watchdog, whose error ends the download.
func Watched(out io.Writer, stalled func() bool) error {
	group, ctx := errgroup.WithContext(context.Background())
	done := make(chan struct{})
	group.Go(func() error {
		defer close(done)
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://mirror.example.com/index", nil)
		if err != nil {
			return err
		}
		resp, err := http.DefaultClient.Do(req)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		_, err = io.Copy(out, resp.Body)
		return err
	})
	group.Go(func() error {
		tick := time.NewTicker(time.Minute)
		defer tick.Stop()
		for {
			select {
			case <-done:
				return nil
			case <-tick.C:
				if stalled() {
					return errors.New("stalled")
				}
			}
		}
	})
	return group.Wait()
}
