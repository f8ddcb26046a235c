// Package blobs gives its retry helper a function that swallows the failure.
package blobs

import (
	"log"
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
	return again(func() error { // want `never repeats HEAD /blobs/…`
		_, err := client.Head("https://blobs.example.com/blobs/" + name)
		log.Print(err)
		return nil
	})
}
