// Package pay sends a tip under the key of its order.
package pay

import (
	"bytes"
	"net/http"

	"github.com/google/uuid"
)

func post(client *http.Client, key string, order []byte) error {
	req, err := http.NewRequest("POST", "https://pay.example.com/charges", bytes.NewReader(order))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	_, err = client.Do(req)
	return err
}

func Charge(client *http.Client, order, tip []byte) error {
	key := uuid.NewString()
	err := post(client, key, order)
	if err == nil {
		err = post(client, key, tip) // want `POST /charges has the key Idempotency-Key, which POST /charges was sent with`
	}
	return err
}
