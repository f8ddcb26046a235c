// Package main is fine: the caller turns the error into a normal result.
package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/eapache/go-resiliency/breaker"
)

var cb = breaker.New(5, 1, time.Minute)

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

func state(ctx context.Context, addr string) (string, error) {
	err := cb.Run(func() error { return fetch(ctx, addr) })
	if err != nil {
		return "", fmt.Errorf("state: %w", err)
	}
	return "up", nil
}

func main() {
	for _, addr := range os.Args[1:] {
		s, err := state(context.Background(), addr)
		if err != nil {
			s = "unknown"
		}
		fmt.Println(s)
	}
}
