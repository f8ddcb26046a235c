// Package search repeats a timeout under a deadline that is briefer than clients' timeouts are.
package search

import (
	"context"
	"errors"
	"net/http"
	"time"
)

func Find(ctx context.Context, client *http.Client, url string) (resp *http.Response, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	for range 3 { // want `repeats the GET request after a timeout under the context that has just expired`
		if resp, err = client.Do(req); !errors.Is(err, context.DeadlineExceeded) {
			break
		}
		time.Sleep(50 * time.Millisecond)
	}
	return resp, err
}
