// Package peers is silent: a POST that is made for its answer, through a shared helper, is taken for a query.
package peers

import (
	"net/http"
	"time"
)

func do(hc *http.Client, build func() (*http.Request, error)) (resp *http.Response, err error) {
	for range 3 {
		req, _ := build()
		if resp, err = hc.Do(req); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

func Peer(hc *http.Client, url string) (*http.Response, error) {
	return do(hc, func() (*http.Request, error) { return http.NewRequest("POST", url, nil) })
}
