// Package recs gives hystrix nanoseconds where it wants milliseconds.
package recs

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/afex/hystrix-go/hystrix"
)

func init() {
	hystrix.ConfigureCommand("recs", hystrix.CommandConfig{Timeout: int(3 * time.Second)}) // want `\b35\b.*unit.*twice`
}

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

func Warm(ctx context.Context, addr string) error {
	return hystrix.DoC(ctx, "recs", func(ctx context.Context) error { return fetch(ctx, addr) }, nil)
}
