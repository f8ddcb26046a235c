// Package list is silent: it adds nothing to what session has put together.
package list

import (
	"net/http"

	"example.com/cases/notimeout/builder_has_finding/bad/session"
)

func List() (*http.Response, error) { return session.Open().Builds() }
