// Package transfers is silent: both copies carry one key.
package transfers

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"
)

func Transfer(ctx context.Context, client *http.Client) error {
	results := make(chan error, 2)

	key := rand.Text()
	leg := func() { results <- post(ctx, client, key) }
	go leg()
	select {
	case err := <-results:
		return err
	case <-time.After(time.Second):
		go leg()
	}
	return <-results
}

func post(ctx context.Context, client *http.Client, key string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://bank.example/transfers", nil)
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
