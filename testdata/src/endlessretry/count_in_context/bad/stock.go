// Package stock counts its attempts in a context, and only logs the count.
package stock

import (
	"context"
	"log"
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
	log.Printf("attempt %d: %v", n, err)
	time.Sleep(time.Second)
	return get(context.WithValue(ctx, attemptKey{}, n+1), hc) // want `recursion.*GET /levels.*cap`
}
