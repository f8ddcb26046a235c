// Package lists is silent: each request replaces the key.
package lists

import (
	"net/http"
	"strings"

	"github.com/google/uuid"
)

type Client struct{ header http.Header }

func New() *Client {
	header := http.Header{}
	header.Set("Idempotency-Key", uuid.NewString())
	return &Client{header: header}
}

func (c *Client) Add(entry string) error {
	req, err := http.NewRequest("POST", "https://lists.example.com/entries", strings.NewReader(entry))
	if err != nil {
		return err
	}
	req.Header = c.header.Clone()
	req.Header.Set("Idempotency-Key", uuid.NewString())
	_, err = http.DefaultClient.Do(req)
	return err
}
