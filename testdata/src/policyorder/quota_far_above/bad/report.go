// Package report takes one permit directly around a retry.
package report

import (
	"errors"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

var quota = rate.NewLimiter(1, 5)

func Build(hc *http.Client) error {
	if !quota.Allow() { // want `x/time/rate limiter.*outside.*fetch.*GET /totals.*\b3\b`
		return errors.New("over quota")
	}
	return fetch(hc)
}

func fetch(hc *http.Client) error {
	for range 3 {
		if resp, err := hc.Get("https://sales.example.com/totals"); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return errors.New("no totals")
}
