// Package status is silent: its constructor gives the client a timeout.
package status

import (
	"context"
	"net/http"
	"time"
)

type Page struct{ client http.Client }

func New() *Page { return &Page{client: http.Client{Timeout: time.Second}} }

func (p *Page) Load(ctx context.Context) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://status.example.com/summary", nil)
	if err != nil {
		return nil, err
	}
	return p.client.Do(req)
}
