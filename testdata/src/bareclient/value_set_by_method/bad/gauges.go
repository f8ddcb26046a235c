// Package gauges keeps its client by value, and sets it up in a method.
package gauges

import (
	"context"
	"net/http"
)

type Pusher struct {
	URL    string
	client http.Client
}

func (p *Pusher) Open() {
	p.client = http.Client{Transport: &http.Transport{MaxIdleConns: 1}} // want `http\.Client has no timeout, so the DELETE request in Pusher\.Drop`
}

func (p *Pusher) Drop(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodDelete, p.URL, nil)
	if err != nil {
		return err
	}
	resp, err := p.client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
