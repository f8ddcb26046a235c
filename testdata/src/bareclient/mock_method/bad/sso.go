// Package sso hands out a client with no timeout.
package sso

import (
	"net/http"
)

type Provider struct{}

func (Provider) Client() *http.Client { return &http.Client{} } // want `http\.Client has no timeout`
