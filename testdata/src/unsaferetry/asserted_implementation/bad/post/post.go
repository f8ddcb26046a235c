// Package post asserts that its one client implements its interface.
package post

import (
	"net/http"
	"net/url"
)

type Sender interface{ Dispatch(letter string) error }

type Client struct{ HTTP *http.Client }

var _ Sender = (*Client)(nil)

func (c *Client) Dispatch(letter string) error {
	_, err := c.HTTP.PostForm("https://post.example.com/letters", url.Values{"text": {letter}})
	return err
}
