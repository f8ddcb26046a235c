// Package feed is silent: the key is the item's.
package feed

import (
	"net/http"
	"strings"

	"github.com/google/uuid"
)

type Hook struct{ session string }

func NewHook() *Hook { return &Hook{session: uuid.NewString()} }

func (h *Hook) Send(client *http.Client, item string) error {
	req, err := http.NewRequest("POST", "https://feed.example.com/items", strings.NewReader(item))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", h.session+item)
	return send(client, req)
}

func send(client *http.Client, req *http.Request) error {
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
