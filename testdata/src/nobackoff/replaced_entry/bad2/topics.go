// Package topics only notes the failure in the entry that it replaces.
package topics

import (
	"net/http"
	"time"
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
		p.sessions[topic] = &session{id: s.id}
	}
	return err
}
