// Package mirror retries a download that already has its own loop.
package mirror

import (
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func get(name string) error {
	_, err := client.Get("https://files.example.com/files/" + name)
	return err
}

func Sync(manifest, blob string) error {
	return retry.Do(func() (err error) {
		if err = get(manifest); err != nil {
			return err
		}
		for range 3 { // want `is sent up to 10 × 3 = 30 times`
			if err = get(blob); err == nil {
				return nil
			}
			time.Sleep(time.Second)
		}
		return err
	})
}
