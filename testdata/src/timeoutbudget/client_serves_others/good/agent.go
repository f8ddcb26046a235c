// Package agent is silent: one of its calls has time for several attempts.
package agent

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 30 * time.Second}

func get(ctx context.Context, url string) (resp *http.Response, err error) {
	for range 3 {
		req, _ := http.NewRequestWithContext(ctx, "GET", url, nil)
		if resp, err = client.Do(req); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

func Version(ctx context.Context) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return get(ctx, "https://hub.example.com/version")
}

func Jobs(ctx context.Context) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	return get(ctx, "https://hub.example.com/jobs")
}
