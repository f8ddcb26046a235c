// Package web is silent: both waits are set.
package web

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

type settings struct{ shortest, longest time.Duration }

func Fetch() (*http.Response, error) {
	s := settings{shortest: time.Second, longest: time.Minute}
	client := retryablehttp.NewClient()
	client.RetryWaitMin, client.RetryWaitMax = s.shortest, s.longest
	return client.Get("https://advisories.example.com/all")
}
