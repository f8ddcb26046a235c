// Package rates tells its client when to retry, and not how often.
package rates

import (
	"time"

	"github.com/go-resty/resty/v2"
)

func newClient() *resty.Client {
	return resty.New(). // want `never repeats GET /today.*not set`
				SetTimeout(time.Minute).
				AddRetryCondition(func(r *resty.Response, err error) bool { return err != nil || r.StatusCode() >= 500 })
}

func Today() (*resty.Response, error) { return newClient().R().Get("https://rates.example.com/today") }
