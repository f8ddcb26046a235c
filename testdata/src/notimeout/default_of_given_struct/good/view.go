// Package view is silent: whoever built the client may have replaced its default.
package view

import (
	"context"
	"net/http"

	"example.com/cases/notimeout/default_of_given_struct/good/rest"
)

func Refresh(api *rest.Client) (*http.Response, error) {
	return api.Runs(context.Background())
}
