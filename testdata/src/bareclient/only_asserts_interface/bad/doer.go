// Package doer offers a client with no timeout.
package doer

import "net/http"

// A Doer sends requests.
type Doer interface {
	Do(*http.Request) (*http.Response, error)
}

var Default Doer = &http.Client{} // want `http\.Client has no timeout`
