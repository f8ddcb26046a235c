// Package transfers is silent: it makes a transfer every second, which is no hedge.
package transfers

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"
)

func Transfer(ctx context.Context, client *http.Client) error {
	results := make(chan error, 2)
	trace := rand.Text()
	leg := func() { results <- post(ctx, client, trace) }
	go leg()
	for {
		select {
		case err := <-results:
			if err != nil {
				return err
			}
		case <-time.After(time.Second):
			go leg()
		}
	}
}

func post(ctx context.Context, client *http.Client, key string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://bank.example/transfers", nil)
	if err != nil {
		return err
	}
	req.Header.Set("X-Trace", key)
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
