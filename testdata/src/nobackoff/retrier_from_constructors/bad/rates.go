// Package rates gives a dependency's retrier no pause.
package rates

import (
	"net/http"
	"time"

	"example.com/parcels/again"
)

var client = &http.Client{Timeout: time.Second}

func Fetch() (resp *http.Response, err error) {
	err = again.Fixed(3, 0).Do(func() error { // want `GET /today is tried up to 3 times by the loop in Retrier.Do with no wait`
		resp, err = client.Get("https://rates.example.com/today")
		return err
	})
	return resp, err
}
