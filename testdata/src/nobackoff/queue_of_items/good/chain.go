// Package chain is silent: it takes each item off the queue, whatever becomes of the item further down.
package chain

import "net/http"

type Cert struct{ Issuer string }

func fetch(hc *http.Client, cert *Cert) error {
	req, _ := http.NewRequest("GET", "https://relay.example.com/issuer", nil)
	req.Header.Set("X-Target", cert.Issuer)
	_, err := hc.Do(req)
	return err
}

func First(hc *http.Client, queue []*Cert) *Cert {
	for len(queue) > 0 {
		cert := queue[0]
		queue = queue[1:]
		if fetch(hc, cert) == nil {
			return cert
		}
	}
	return nil
}
