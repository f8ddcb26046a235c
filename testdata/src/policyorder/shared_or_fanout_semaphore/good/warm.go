// Package warm is fine: the semaphore only bounds one function's fan-out.
package warm

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

type Warmer struct{}

func New() *Warmer { return &Warmer{} }

var hc = &http.Client{Timeout: 2 * time.Second}

func fetch(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}

func (w *Warmer) All(ctx context.Context, addrs []string) error {
	var g errgroup.Group
	sem := semaphore.NewWeighted(4)
	for _, addr := range addrs {
		g.Go(func() error {
			if err := sem.Acquire(ctx, 1); err != nil {
				return err
			}
			defer sem.Release(1)
			return retry.Do(func() error { return fetch(ctx, addr) }, retry.Attempts(3), retry.Context(ctx))
		})
	}
	return g.Wait()
}
