// Package repos waits as long as the server asks.
package repos

import (
	"net/http"
	"strconv"
	"time"
)

func List(hc *http.Client) (*http.Response, error) { return list(hc, 3) }

func list(hc *http.Client, left int) (*http.Response, error) {
	resp, err := hc.Get("https://code.example/repos")
	if err != nil || resp.StatusCode != http.StatusTooManyRequests || left == 0 {
		return resp, err
	}
	resp.Body.Close()
	secs, err := strconv.Atoi(resp.Header.Get("Retry-After"))
	if err != nil {
		return nil, err
	}
	time.Sleep(time.Duration(secs) * time.Second)
	return list(hc, left-1)
}
