// Package session gives the API a client with no timeout, and has the one finding.
package session

import (
	"net/http"

	"example.com/cases/notimeout/builder_has_finding/bad/api"
)

func Open() api.Client {
	return api.New(&http.Client{}) // want `GET /builds`
}
