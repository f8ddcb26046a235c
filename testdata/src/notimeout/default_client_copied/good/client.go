// Package client is silent: the copy is given a timeout.
package client

import (
	"net/http"
	"time"
)

func New() *http.Client {
	c := new(http.Client)
	*c = *http.DefaultClient
	c.Timeout = time.Minute
	return c
}

func Status() (*http.Response, error) { return New().Get("https://status.example.com/") }
