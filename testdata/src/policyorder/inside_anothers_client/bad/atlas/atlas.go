// Package atlas builds a client whose limiter sees a whole retry as one request.
package atlas

import (
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

type paced struct {
	limiter *rate.Limiter
	next    http.RoundTripper
}

func (p *paced) RoundTrip(req *http.Request) (*http.Response, error) {
	if err := p.limiter.Wait(req.Context()); err != nil { // want `limiter.*outside.*persistent\.RoundTrip.*\b3\b`
		return nil, err
	}
	return p.next.RoundTrip(req)
}

type persistent struct{ next http.RoundTripper }

func (p *persistent) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = p.next.RoundTrip(req); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

func NewClient() *http.Client {
	limiter := rate.NewLimiter(5, 1)
	return &http.Client{Timeout: time.Minute, Transport: &paced{limiter, &persistent{http.DefaultTransport}}}
}

var client = NewClient()

func Index() (*http.Response, error) { return client.Get("https://maps.example.com/index") }
