// Package feed posts again after a timeout, to an address that tells nothing.
package feed

import (
	"net/http"
	"time"
)

func Open(hc *http.Client, url string) (resp *http.Response, err error) {
	for range 3 {
		req, _ := http.NewRequest("POST", url, nil)
		req.Header.Set("Accept", "application/json")
		if resp, err = hc.Do(req); err == nil { // want `POST`
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}
