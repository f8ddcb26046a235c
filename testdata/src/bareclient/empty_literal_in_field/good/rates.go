// Package rates is silent: the client has a timeout.
package rates

import (
	"net/http"
	"time"
)

type Source struct {
	client http.Client
	name   string
}

func New(name string) *Source {
	return &Source{client: http.Client{Timeout: time.Minute}, name: name}
}

func (s *Source) Send(req *http.Request) (*http.Response, error) { return s.client.Do(req) }
