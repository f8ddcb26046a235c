// Package stock is silent: the count in the context caps the recursion.
package stock

import (
	"context"
	"net/http"
	"time"
)

type attemptKey struct{}

func Levels(hc *http.Client) (*http.Response, error) { return get(context.Background(), hc) }

func get(ctx context.Context, hc *http.Client) (*http.Response, error) {
	resp, err := hc.Get("https://stock.example.com/levels")
	if err == nil {
		return resp, nil
	}
	n, _ := ctx.Value(attemptKey{}).(int)
	if n >= 3 {
		return nil, err
	}
	time.Sleep(time.Second)
	return get(context.WithValue(ctx, attemptKey{}, n+1), hc)
}
