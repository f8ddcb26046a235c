// Package status is silent: whoever is given the client's address may set it up.
package status

import (
	"context"
	"net/http"
)

type Page struct{ client http.Client }

func (p *Page) Tune(with func(*http.Client)) { with(&p.client) }

func (p *Page) Load(ctx context.Context) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://status.example.com/summary", nil)
	if err != nil {
		return nil, err
	}
	return p.client.Do(req)
}
