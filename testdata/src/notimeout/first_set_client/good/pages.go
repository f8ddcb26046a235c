// Package pages is silent: it falls back to a client with a timeout.
package pages

import (
	"cmp"
	"net/http"
)

type C struct{ HTTP *http.Client }

func (c *C) Get(u string) (*http.Response, error) {
	return cmp.Or(c.HTTP, &http.Client{Timeout: 5e9}).Get(u)
}
