// Package rates is silent: its client has a count too.
package rates

import (
	"time"

	"github.com/go-resty/resty/v2"
)

func newClient() *resty.Client {
	return resty.New().
		SetTimeout(time.Minute).SetRetryCount(2).
		AddRetryCondition(func(r *resty.Response, err error) bool { return err != nil || r.StatusCode() >= 500 })
}

func Today() (*resty.Response, error) { return newClient().R().Get("https://rates.example.com/today") }
