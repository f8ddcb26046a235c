// Package stock is silent: each round steps the index on to another host.
package stock

import "net/http"

type Pool struct {
	Hosts    []string
	LastGood int
}

func with(host string, f func() error) error { return f() }

func (p *Pool) Get(hc *http.Client) (err error) {
	i := p.LastGood
	for range len(p.Hosts) {
		err = with(p.Hosts[i], func() error {
			_, err := hc.Get("http://localhost/stock")
			return err
		})
		if err == nil {
			break
		}
		if i++; i >= len(p.Hosts) {
			i = 0
		}
	}
	return err
}
