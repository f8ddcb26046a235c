// Package mirror is silent: the count comes to its cap.
package mirror

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Fetch(url string) (resp *http.Response, err error) {
	err = repeat(100, func() error {
		resp, err = client.Get(url)
		return err
	})
	return resp, err
}

func repeat(attempts int, op func() error) error {
	for attempt := 1; ; attempt++ {
		if err := op(); err == nil || attempt == attempts {
			return err
		}
		time.Sleep(time.Second)
	}
}
