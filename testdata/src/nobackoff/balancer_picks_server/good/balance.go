// Package balance is silent: each round picks a server, which is failover.
package balance

import (
	"net/http"
	"slices"
	"sync/atomic"
)

type backend struct {
	addr string
	load atomic.Int32
}

type Pool struct {
	next     http.RoundTripper
	backends []*backend
}

func (p *Pool) leastBusyBackend() *backend {
	return slices.MinFunc(p.backends, func(a, b *backend) int { return int(a.load.Load() - b.load.Load()) })
}

func (p *Pool) forward(req *http.Request, to *backend) (*http.Response, error) {
	to.load.Add(1)
	req = req.Clone(req.Context())
	req.URL.Host = to.addr
	return p.next.RoundTrip(req)
}

func (p *Pool) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range len(p.backends) {
		if resp, err = p.forward(req, p.leastBusyBackend()); err == nil {
			break
		}
	}
	return resp, err
}
