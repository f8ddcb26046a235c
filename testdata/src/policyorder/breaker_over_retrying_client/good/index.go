// Package index is fine: the client's retries are off.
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
	rc.RetryMax = 0
	return &Pinger{rc: rc, cb: breaker.New(5, 1, time.Minute), addr: addr}
}

func (p *Pinger) Ping() error { return p.cb.Run(p.ping) }

func (p *Pinger) ping() error {
	resp, err := p.rc.Get(p.addr)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
