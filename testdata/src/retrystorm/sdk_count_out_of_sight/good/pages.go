// Package pages is silent: the SDK's schedule may allow one attempt.
package pages

import (
	"net/http"

	"example.com/parcels"
	"github.com/avast/retry-go/v4"
)

func Touch(client *http.Client, url string, schedule interface{ Continue() bool }) error {
	return retry.Do(func() error { return parcels.Fetch(client, url, schedule) })
}
