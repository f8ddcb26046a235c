// Package saga sends one key to one service twice.
package saga

import (
	"bytes"
	"net/http"
)

type Config struct{ Stock, Payments string }

func Order(client *http.Client, config Config, key string, order []byte) error {
	if err := post(client, config.Payments+"/reservations", key, order); err != nil {
		return err
	}
	return post(client, config.Payments+"/charges", key, order) // want `POST /charges has the key Idempotency-Key, which POST /reservations was sent with`
}

func post(client *http.Client, address, key string, body []byte) error {
	req, err := http.NewRequest("POST", address, bytes.NewReader(body))
	if err == nil {
		req.Header.Set("Idempotency-Key", key)
		_, err = client.Do(req)
	}
	return err
}
