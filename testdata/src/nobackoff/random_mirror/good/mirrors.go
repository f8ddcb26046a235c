// Package mirrors is silent: each round draws another mirror.
package mirrors

import (
	"math/rand/v2"
	"net/http"
)

func Get(hc *http.Client, mirrors []string) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = hc.Get(mirrors[rand.IntN(len(mirrors))] + "/index"); err == nil {
			break
		}
	}
	return resp, err
}
