// Package mirror is silent: each retry repeats another download.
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
		for range 3 {
			if err = get(blob); err == nil {
				return nil
			}
			time.Sleep(time.Second)
		}
		return retry.Unrecoverable(err)
	})
}
