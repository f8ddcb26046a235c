// Package web takes a number of seconds for a duration.
package web

import (
	"net/http"
	"time"
)

func newClient(seconds time.Duration) *http.Client {
	client := &http.Client{Timeout: seconds}
	return client
}

func Client() *http.Client { return newClient(30) } // want `the duration 30 has no unit`
