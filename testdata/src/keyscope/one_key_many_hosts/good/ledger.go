// Package ledger is silent: one entry fails over from host to host, and must keep its key.
package ledger

import (
	"bytes"
	"context"
	"net/http"
	"time"
	"uuid"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Book(ctx context.Context, hosts []string, order []byte) (err error) {
	key := uuid.New().String()
	for _, host := range hosts {
		if err = post(ctx, host, key, order); err == nil {
			break
		}
	}
	return err
}

func post(ctx context.Context, host, key string, order []byte) error {
	req, err := http.NewRequestWithContext(ctx, "POST", "https://"+host+"/entries", bytes.NewReader(order))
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
