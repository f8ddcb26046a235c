// Package topics sends again at once with the same session.
package topics

import (
	"log"
	"net/http"
	"time"

	"github.com/google/uuid"
)

var client = &http.Client{Timeout: 5 * time.Second}

type session struct{ id string }

type Publisher struct{ sessions map[string]*session }

func (p *Publisher) Publish(topic string) (err error) {
	for range 2 { // want `no wait`
		s := p.sessions[topic]
		if _, err = client.Get("https://topics.example.com/cursor?session=" + s.id); err == nil {
			return nil
		}
		log.Print(uuid.NewString())
	}
	return err
}
