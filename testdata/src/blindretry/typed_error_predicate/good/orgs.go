// Package orgs retries its typed error only for 429 and 5xx.
package orgs

import (
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"

	"example.com/cases/blindretry/typed_error_predicate/good/api"
)

func retryable(err error) bool {
	var se *api.StatusError
	return errors.As(err, &se) && (se.Code == 429 || se.Code >= 500)
}

func Get(hc *http.Client, id string) ([]byte, error) {
	return retry.DoWithData(func() ([]byte, error) {
		return api.Read(hc, "/orgs/"+id)
	}, retry.Attempts(4), retry.RetryIf(retryable))
}
