// Package web leaves the longest wait at zero, which cuts every wait to nothing.
package web

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

type settings struct{ shortest, longest time.Duration }

func Fetch() (*http.Response, error) {
	s := settings{shortest: time.Second}
	client := retryablehttp.NewClient() // want `with no wait`
	client.RetryWaitMin, client.RetryWaitMax = s.shortest, s.longest
	return client.Get("https://advisories.example.com/all")
}
