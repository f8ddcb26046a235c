// Package pages retries around an SDK's three attempts.
package pages

import (
	"net/http"

	"example.com/parcels"
	"github.com/avast/retry-go/v4"
)

func Touch(client *http.Client, url string, schedule interface{ Continue() bool }) error {
	return retry.Do(func() error { return parcels.FetchThrice(client, url) }) // want `the GET request is sent up to 10 × 3 = 30`
}
