// Package doer is silent: its client only shows that the interface fits.
package doer

import "net/http"

// A Doer sends requests.
type Doer interface {
	Do(*http.Request) (*http.Response, error)
}

var _ Doer = &http.Client{}
