// Package setup leads to one call by two ways, which is one fault.
package setup

import (
	"context"
	"net/http"

	"example.com/cases/notimeout/far_call_once/bad/files"
)

func start() context.Context { return context.Background() }

// Preview is ignored, which leaves the other ways to be reported.
func Preview(name string) (*http.Response, error) {
	//resilvet:ignore notimeout a person runs this and can interrupt it
	return files.Download(start(), name)
}

func Install(name string) (*http.Response, error) {
	return files.Download(start(), name) // want `GET /raw/… can wait for ever`
}

func Upgrade(name string) (*http.Response, error) {
	return files.Download(start(), name)
}
