// Package pages holds a client that nothing sets up.
package pages

import (
	"net/http"
)

type C struct{ hc http.Client }

func New() *C { return &C{} }

func (c *C) Get(u string) (*http.Response, error) { return c.hc.Get(u) } // want `the GET request can wait for ever: bad\.C\.hc has no timeout and`
