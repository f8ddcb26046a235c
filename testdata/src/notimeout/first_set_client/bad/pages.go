// Package pages falls back to the default client.
package pages

import (
	"cmp"
	"net/http"
)

type C struct{ HTTP *http.Client }

func (c *C) Get(u string) (*http.Response, error) { return cmp.Or(c.HTTP, http.DefaultClient).Get(u) } // want `the GET request can wait for ever: http\.DefaultClient has no timeout and`
