// Package chat is silent: its client also carries a stream, which a timeout would cut off.
package chat

import (
	"context"
	"net/http"
)

var client = &http.Client{}

func get(ctx context.Context, path, accept string) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://chat.example.com"+path, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept", accept)
	return client.Do(req)
}

func Models(ctx context.Context) (*http.Response, error) {
	return get(ctx, "/models", "application/json")
}

func Answer(ctx context.Context) (*http.Response, error) {
	return get(ctx, "/answer", "text/event-stream")
}
