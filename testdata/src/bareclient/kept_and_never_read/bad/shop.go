// Package shop keeps a client with no timeout, and hands it out.
package shop

import "net/http"

type Shop struct{ client *http.Client }

func New() *Shop {
	return &Shop{client: &http.Client{}} // want `http\.Client`
}

func (s *Shop) Client() *http.Client { return s.client }
