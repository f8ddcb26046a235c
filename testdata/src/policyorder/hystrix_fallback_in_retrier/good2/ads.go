// Package ads is fine: the fallback passes the failure on.
package ads

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"time"

	"github.com/afex/hystrix-go/hystrix"
	"github.com/eapache/go-resiliency/retrier"
)

var again = retrier.New(retrier.ExponentialBackoff(3, 50*time.Millisecond), nil)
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

func skip(_ context.Context, err error) error {
	log.Printf("ads skipped: %v", err)
	return fmt.Errorf("ads: %w", err)
}

func Preload(ctx context.Context, addr string) error {
	return again.RunCtx(ctx, func(ctx context.Context) error {
		return hystrix.DoC(ctx, "ads", func(ctx context.Context) error { return fetch(ctx, addr) }, skip)
	})
}
