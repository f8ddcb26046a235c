// Package feed sends its own id as the key of every event.
package feed

import (
	"bytes"
	"context"
	"net/http"

	"github.com/google/uuid"
)

type Publisher struct {
	id     string
	client *http.Client
}

func New(client *http.Client) *Publisher {
	return &Publisher{id: uuid.Must(uuid.NewRandom()).String(), client: client}
}

func (p *Publisher) Publish(ctx context.Context, event []byte) error {
	req, err := http.NewRequestWithContext(ctx, "POST", "https://feed.example.com/events", bytes.NewReader(event))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", p.id)
	_, err = p.client.Do(req) // want `POST /events has the key Idempotency-Key, which is made once and shared`
	return err
}
