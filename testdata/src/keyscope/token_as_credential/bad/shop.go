// Package shop sends its one ClientToken as the key of every order.
package shop

import (
	"bytes"
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Config struct{ ClientToken string }

var config = Config{ClientToken: "shop-eu"}

func Order(ctx context.Context, order []byte) error {
	req, err := http.NewRequestWithContext(ctx, "POST", "https://shop.example.com/orders", bytes.NewReader(order))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", config.ClientToken)
	resp, err := client.Do(req) // want `POST /orders.*every call`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
