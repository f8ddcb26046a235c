// Package api sends through the client that it is given.
package api

import "net/http"

type Client interface {
	Builds() (*http.Response, error)
}

type client struct{ http *http.Client }

func New(hc *http.Client) Client { return &client{hc} }

func (c *client) Builds() (*http.Response, error) { return c.http.Get("https://ci.example.com/builds") }
