// Package rpc makes requests through an interface.
package rpc

import "net/http"

type Getter interface {
	Get(path string) error
}

type Client struct{ HTTP *http.Client }

func (c *Client) Get(path string) error {
	resp, err := c.HTTP.Get("https://feed.example.com" + path)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Events(g Getter) error { return g.Get("/events") }
