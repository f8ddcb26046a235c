// Package feed sends its own key with every item, through a helper that others use too.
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
	req.Header.Set("Idempotency-Key", h.session)
	return send(client, req) // want `POST /items has the key Idempotency-Key, which is made once and shared`
}

func send(client *http.Client, req *http.Request) error {
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
