// Package faxes repeats a POST after a timeout.
package faxes

import (
	"net/http"
	"os"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func send() error {
	_, err := client.Post("https://fax.example.com/messages", "text/plain", nil)
	return err
}

func Send() (err error) {
	for range 3 {
		if err = send(); !os.IsTimeout(err) { // want `POST /messages is tried up to 3 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
