// Package setup leads to one call by two ways, which is one fault.
package setup

import (
	"context"
	"net/http"

	"example.com/cases/notimeout/far_call_once/bad/files"
)

func start() context.Context { return context.Background() }

func Install(name string) (*http.Response, error) {
	return files.Download(start(), name) // want `GET /raw/… can wait for ever`
}

func Upgrade(name string) (*http.Response, error) {
	return files.Download(start(), name)
}
