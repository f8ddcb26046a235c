// Package pages is silent: its constructor gives the client a timeout.
package pages

import (
	"net/http"
)

type C struct{ hc http.Client }

func New() *C { return &C{http.Client{Timeout: 5e9}} }

func (c *C) Get(u string) (*http.Response, error) { return c.hc.Get(u) }
