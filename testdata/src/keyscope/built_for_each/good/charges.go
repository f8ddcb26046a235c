// Package charges is silent: the package builds a call for each order.
package charges

import (
	"bytes"
	"log"
	"net/http"

	"github.com/google/uuid"
)

type Call struct {
	client *http.Client
	key    string
}

func NewCall(client *http.Client) *Call { return &Call{client, uuid.NewString()} }

func (c *Call) Do(order []byte) error {
	return post(c.client, "https://pay.example.com/charges", c.key, order)
}

func All(client *http.Client, orders [][]byte) {
	for _, order := range orders {
		log.Print(NewCall(client).Do(order))
	}
}

func post(client *http.Client, address, key string, body []byte) error {
	req, err := http.NewRequest("POST", address, bytes.NewReader(body))
	if err == nil {
		req.Header.Set("Idempotency-Key", key)
		_, err = client.Do(req)
	}
	return err
}
