// Package web is silent: the unit is applied to the field afterwards.
package web

import (
	"net/http"
	"time"
)

func newClient(seconds time.Duration) *http.Client {
	client := &http.Client{Timeout: seconds}
	client.Timeout *= time.Second
	return client
}

func Client() *http.Client { return newClient(30) }
