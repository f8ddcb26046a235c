// Package sso is silent: a mock serves tests.
package sso

import (
	"net/http"
)

type MockProvider struct{}

func (MockProvider) Client() *http.Client { return &http.Client{} }
