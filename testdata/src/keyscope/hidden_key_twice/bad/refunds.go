// Package refunds sends a key from out of sight with two requests.
package refunds

import (
	"net/http"
)

type Orders interface{ Reference(id string) string }

func post(client *http.Client, path, key string) error {
	req, err := http.NewRequest("POST", "https://books.example.com"+path, nil)
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	_, err = client.Do(req)
	return err
}

func Reverse(client *http.Client, orders Orders, id string) error {
	key := orders.Reference(id)
	if err := post(client, "/reversals", key); err != nil {
		return err
	}
	return post(client, "/fees", key) // want `POST /fees has the key Idempotency-Key, which POST /reversals was sent with`
}
