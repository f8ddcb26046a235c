// Package maps builds a client, and with it a limiter, for each call.
package maps

import (
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

type paced struct{ limiter *rate.Limiter }

func (p *paced) RoundTrip(req *http.Request) (*http.Response, error) {
	if err := p.limiter.Wait(req.Context()); err != nil {
		return nil, err
	}
	return http.DefaultTransport.RoundTrip(req)
}

func newClient() *http.Client {
	return &http.Client{Timeout: time.Second, Transport: &paced{rate.NewLimiter(1, 1)}}
}

func Tile(name string) error {
	resp, err := newClient().Get("https://maps.example.com/" + name) // want `the x/time/rate limiter is built anew for each call and then dropped`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
