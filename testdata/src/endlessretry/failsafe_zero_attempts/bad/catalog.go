// Package catalog sets zero attempts, which lifts the cap.
package catalog

import (
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

func Load(hc *http.Client) (*http.Response, error) {
	policy := retrypolicy.NewBuilder[*http.Response]().
		WithMaxAttempts(0).
		WithDelay(time.Second).
		Build()
	return failsafe.With(policy).Get(func() (*http.Response, error) { // want `failsafe-go.*GET /items.*cap`
		return hc.Get("https://catalog.example/items")
	})
}
