// Package assets lists only statuses that can heal.
package assets

import (
	"net/http"
	"slices"
	"time"
)

var transient = []int{http.StatusTooEarly, http.StatusTooManyRequests, http.StatusBadGateway}

func Fetch(hc *http.Client, src string) (*http.Response, error) {
	for attempt := 1; ; attempt++ {
		resp, err := hc.Get(src)
		if err != nil {
			return nil, err
		}
		if attempt == 4 || !slices.Contains(transient, resp.StatusCode) {
			return resp, nil
		}
		resp.Body.Close()
		time.Sleep(time.Duration(attempt) * time.Second)
	}
}
