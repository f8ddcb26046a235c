// Package mirrors asks one mirror again at once.
package mirrors

import (
	"math/rand/v2"
	"net/http"
)

func Get(hc *http.Client, mirrors []string) (resp *http.Response, err error) {
	chosen := rand.IntN(len(mirrors))
	for range 3 { // want `GET /index.*no wait`
		if resp, err = hc.Get(mirrors[chosen] + "/index"); err == nil {
			break
		}
	}
	return resp, err
}
