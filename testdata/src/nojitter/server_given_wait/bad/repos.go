// Package repos waits a fixed time after a 429.
package repos

import (
	"net/http"
	"time"
)

func List(hc *http.Client) (*http.Response, error) { return list(hc, 3) }

func list(hc *http.Client, left int) (*http.Response, error) {
	resp, err := hc.Get("https://code.example/repos")
	if err != nil || resp.StatusCode != http.StatusTooManyRequests || left == 0 {
		return resp, err
	}
	resp.Body.Close()
	time.Sleep(5 * time.Second)
	return list(hc, left-1) // want `GET /repos.*\b4\b.*recursion.*\b5s`
}
