// Package reads is silent: it times a call, and a timeout would cut the slowest out of its figures.
package reads

import (
	"net/http"
	"time"
)

func Time() (time.Duration, error) {
	start := time.Now()
	resp, err := http.Get("https://rates.example.com/all")
	if err != nil {
		return 0, err
	}
	return time.Since(start), resp.Body.Close()
}
