// Package catalog lifts the cap but sets a time limit.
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
		WithMaxDuration(time.Minute).
		WithDelay(time.Second).
		Build()
	return failsafe.With(policy).Get(func() (*http.Response, error) {
		return hc.Get("https://catalog.example/items")
	})
}
