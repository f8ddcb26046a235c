// Package node is fine: it uses the context form.
package node

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

var steps = wait.Backoff{Duration: time.Second, Factor: 2, Jitter: 0.1, Steps: 5}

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

func Register(ctx context.Context, addr string) error {
	return wait.ExponentialBackoffWithContext(ctx, steps, func(ctx context.Context) (bool, error) {
		if err := fetch(ctx, addr); err != nil {
			log.Print(err)
			return false, nil
		}
		return true, nil
	})
}
