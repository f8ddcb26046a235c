// Package gauges is silent: the method sets a timeout.
package gauges

import (
	"context"
	"net/http"
	"time"
)

type Pusher struct {
	URL    string
	client http.Client
}

func (p *Pusher) Open() {
	p.client = http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConns: 1}}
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
