// Package post has two types that implement its interface.
package post

import (
	"net/http"
	"net/url"
	"os"
)

type Sender interface{ Dispatch(letter string) error }

type Client struct{ HTTP *http.Client }

var _ Sender = (*Client)(nil)

func (c *Client) Dispatch(letter string) error {
	_, err := c.HTTP.PostForm("https://post.example.com/letters", url.Values{"text": {letter}})
	return err
}

type Tray struct{ Path string }

func (t Tray) Dispatch(letter string) error { return os.WriteFile(t.Path, []byte(letter), 0o600) }
