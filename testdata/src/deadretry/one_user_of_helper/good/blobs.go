// Package blobs is silent: the function returns it.
package blobs

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func again(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}

func Touch(name string) error {
	return again(func() error {
		_, err := client.Head("https://blobs.example.com/blobs/" + name)
		return err
	})
}
