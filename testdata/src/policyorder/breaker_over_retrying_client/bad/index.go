// Package index runs a retrying HTTP client inside an eapache breaker through a method
// value.
package index

import (
	"time"

	"github.com/eapache/go-resiliency/breaker"
	"github.com/hashicorp/go-retryablehttp"
)

type Pinger struct {
	rc   *retryablehttp.Client
	cb   *breaker.Breaker
	addr string
}

func New(addr string) *Pinger {
	rc := retryablehttp.NewClient()
	rc.HTTPClient.Timeout = 2 * time.Second
	rc.RetryMax = 3
	return &Pinger{rc: rc, cb: breaker.New(5, 1, time.Minute), addr: addr}
}

func (p *Pinger) Ping() error { return p.cb.Run(p.ping) } // want `eapache/go-resiliency breaker.*outside.*go-retryablehttp.*GET.*\b4\b`

func (p *Pinger) ping() error {
	resp, err := p.rc.Get(p.addr)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
