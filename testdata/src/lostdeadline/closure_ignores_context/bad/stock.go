// Package stock gives a closure a deadline, which the closure never reads.
package stock

import (
	"context"
	"net/http"
	"time"
)

func within(limit time.Duration, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return work(ctx)
}

func Refresh(hc *http.Client) error {
	return within(time.Second, func(ctx context.Context) error {
		resp, err := hc.Get("https://stock.example.com/levels") // want `GET /levels`
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}
