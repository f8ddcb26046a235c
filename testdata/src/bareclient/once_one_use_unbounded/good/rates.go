// Package rates is silent: the dispatcher sets a deadline before it calls any handler.
package rates

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"
)

var shared = sync.OnceValue(func() *http.Client {
	return &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 32}}
})

type op func(ctx context.Context, symbol string) ([]byte, error)

func within(d time.Duration, next op) op {
	return func(ctx context.Context, symbol string) ([]byte, error) {
		ctx, cancel := context.WithTimeout(ctx, d)
		defer cancel()
		return next(ctx, symbol)
	}
}

func fetch(ctx context.Context, path string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://rates.example"+path, nil)
	if err != nil {
		return nil, err
	}
	resp, err := shared().Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return nil, fmt.Errorf("upstream answered %s", resp.Status)
	}
	return io.ReadAll(resp.Body)
}

func spot(ctx context.Context, s string) ([]byte, error)    { return fetch(ctx, "/spot/"+s) }
func history(ctx context.Context, s string) ([]byte, error) { return fetch(ctx, "/history/"+s) }

var ops = map[string]op{
	"spot":    within(time.Second, spot),
	"history": history,
}

func Query(ctx context.Context, kind, symbol string) ([]byte, error) {
	f, ok := ops[kind]
	if !ok {
		return nil, fmt.Errorf("unknown query %q", kind)
	}
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	return f(ctx, symbol)
}
