// Package view calls a client that it is given, which can only have its default.
package view

import (
	"context"
	"net/http"

	"example.com/cases/notimeout/default_of_given_struct/bad/rest"
)

func Refresh(api *rest.Client) (*http.Response, error) {
	return api.Runs(context.Background()) // want `GET /runs can wait for ever`
}
