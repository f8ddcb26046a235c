// Package store retries with a timeout for each attempt that suits any caller.
package store

import (
	"context"
	"net/http"
	"time"
)

func Rebuild(ctx context.Context, hc *http.Client) (err error) {
	for range 3 {
		if err = attempt(ctx, hc); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func attempt(ctx context.Context, hc *http.Client) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, "PUT", "https://sales.example.com/index", nil)
	if err != nil {
		return err
	}
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Tidy(ctx context.Context, hc *http.Client) error { return tables(ctx, hc) }

func tables(ctx context.Context, hc *http.Client) error { return views(ctx, hc) }

func views(ctx context.Context, hc *http.Client) error { return Rebuild(ctx, hc) }
