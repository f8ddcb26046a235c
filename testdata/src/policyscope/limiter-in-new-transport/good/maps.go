// Package maps is silent: all calls share the client and its limiter.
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

var client = newClient()

func Tile(name string) error {
	resp, err := client.Get("https://maps.example.com/" + name)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
