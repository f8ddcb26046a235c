// Package client copies the default client, which has no timeout, over a new one.
package client

import "net/http"

func New() *http.Client {
	c := new(http.Client)
	*c = *http.DefaultClient
	return c
}

func Status() (*http.Response, error) { return New().Get("https://status.example.com/") } // want `GET status\.example\.com.*http\.DefaultClient`
