// Package search is silent: its caller's client may well time out before the deadline.
package search

import (
	"context"
	"errors"
	"net/http"
	"time"
)

func Find(ctx context.Context, client *http.Client, url string) (resp *http.Response, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	for range 3 {
		if resp, err = client.Do(req); !errors.Is(err, context.DeadlineExceeded) {
			break
		}
		time.Sleep(50 * time.Millisecond)
	}
	return resp, err
}
