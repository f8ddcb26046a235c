// Package feed is silent: the id only says who sends.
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
	req.Header.Set("Publisher", p.id)
	_, err = p.client.Do(req)
	return err
}
