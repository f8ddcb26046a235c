// Package peers has a shared helper repeat a POST that is not made for its answer.
package peers

import (
	"net/http"
	"time"
)

func do(hc *http.Client, build func() (*http.Request, error)) (resp *http.Response, err error) {
	for range 3 {
		req, _ := build()
		if resp, err = hc.Do(req); err == nil { // want `POST`
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

func Peer(hc *http.Client, url string) error {
	_, err := do(hc, func() (*http.Request, error) { return http.NewRequest("POST", url, nil) })
	return err
}
