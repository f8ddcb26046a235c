// Package rates holds a client with no settings by value.
package rates

import "net/http"

type Source struct {
	client http.Client
	name   string
}

func New(name string) *Source {
	return &Source{client: http.Client{}, name: name} // want `http.Client has no timeout`
}

func (s *Source) Send(req *http.Request) (*http.Response, error) { return s.client.Do(req) }
