// Package orgs retries its typed error for every status from 400 up.
package orgs

import (
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"

	"example.com/cases/blindretry/typed_error_predicate/bad/api"
)

func retryable(err error) bool {
	var se *api.StatusError
	return errors.As(err, &se) && se.Code >= 400
}

func Get(hc *http.Client, id string) ([]byte, error) {
	return retry.DoWithData(func() ([]byte, error) { // want `GET /orgs/….*\b4\b.*retry\.DoWithData.*\b400\b.*\b401\b.*\b403\b.*\b404\b.*\b422\b`
		return api.Read(hc, "/orgs/"+id)
	}, retry.Attempts(4), retry.RetryIf(retryable))
}
