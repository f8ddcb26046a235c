// Package mirror counts from one, and stops when the count equals zero.
package mirror

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Fetch(url string) (resp *http.Response, err error) {
	err = repeat(0, func() error {
		resp, err = client.Get(url)
		return err
	})
	return resp, err
}

func repeat(attempts int, op func() error) error {
	for attempt := 1; ; attempt++ { // want `the loop in repeat repeats the GET request for ever`
		if err := op(); err == nil || attempt == attempts {
			return err
		}
		time.Sleep(time.Second)
	}
}
