// Package prices is silent: a helper just before the request waits for the retry.
package prices

import (
	"net/http"
	"time"
)

func Fetch(hc *http.Client) (resp *http.Response, err error) {
	for n := range 3 {
		pause(n)
		if resp, err = hc.Get("https://prices.example.com/today"); err == nil {
			break
		}
	}
	return resp, err
}

func pause(n int) { time.Sleep(time.Duration(n) * time.Second) }
