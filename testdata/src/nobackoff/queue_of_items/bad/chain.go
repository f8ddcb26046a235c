// Package chain stays at the head of its queue until that works.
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
	for len(queue) > 0 { // want `GET /issuer.*no wait`
		cert := queue[0]
		if fetch(hc, cert) == nil {
			return cert
		}
	}
	return nil
}
