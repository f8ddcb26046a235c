// Package session is silent: its client has a timeout.
package session

import (
	"net/http"
	"time"

	"example.com/cases/notimeout/builder_has_finding/good/api"
)

func Open() api.Client {
	return api.New(&http.Client{Timeout: time.Minute})
}
