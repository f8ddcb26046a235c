// Package chat has a bare client for short calls, one of which is named like a stream.
package chat

import (
	"context"
	"net/http"
)

var client = &http.Client{} // want `http.Client has no timeout`

func get(ctx context.Context, path, accept string) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://chat.example.com"+path, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept", accept)
	return client.Do(req)
}

func Subscribe(ctx context.Context) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPut, "https://chat.example.com/members/me", nil)
	if err != nil {
		return nil, err
	}
	return client.Do(req)
}

func Models(ctx context.Context) (*http.Response, error) {
	return get(ctx, "/models", "application/json")
}

func Answer(ctx context.Context) (*http.Response, error) { return get(ctx, "/answer", "text/plain") }
