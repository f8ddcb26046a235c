// Package rates is silent: the retrier pauses.
package rates

import (
	"net/http"
	"time"

	"example.com/parcels/again"
)

var client = &http.Client{Timeout: time.Second}

func Fetch() (resp *http.Response, err error) {
	err = again.Fixed(3, time.Second).Do(func() error {
		resp, err = client.Get("https://rates.example.com/today")
		return err
	})
	return resp, err
}
