// Package stock tries one host again at once.
package stock

import "net/http"

type Pool struct {
	Hosts    []string
	LastGood int
}

func with(host string, f func() error) error { return f() }

func (p *Pool) Get(hc *http.Client) (err error) {
	i := p.LastGood
	for range len(p.Hosts) { // want `Pool\.Get`
		err = with(p.Hosts[i], func() error {
			_, err := hc.Get("http://localhost/stock")
			return err
		})
		if err == nil {
			break
		}
	}
	return err
}
