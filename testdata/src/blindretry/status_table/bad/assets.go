// Package assets lists 403 among the statuses that it retries.
package assets

import (
	"net/http"
	"slices"
	"time"
)

var transient = []int{http.StatusForbidden, http.StatusTooManyRequests, http.StatusBadGateway}

func Fetch(hc *http.Client, src string) (*http.Response, error) {
	for attempt := 1; ; attempt++ { // want `GET.*\b4\b.*Fetch.*\b403\b`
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
