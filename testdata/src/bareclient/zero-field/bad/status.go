// Package status leaves its client at the zero value.
package status

import (
	"context"
	"net/http"
)

type Page struct{ client http.Client }

func (p *Page) Load(ctx context.Context) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://status.example.com/summary", nil)
	if err != nil {
		return nil, err
	}
	return p.client.Do(req) // want `bad\.Page\.client has no timeout`
}
