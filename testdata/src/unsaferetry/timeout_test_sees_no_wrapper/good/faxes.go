// Package faxes is silent: os.IsTimeout does not look into the error that wraps it.
package faxes

import (
	"fmt"
	"net/http"
	"os"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func send() error {
	_, err := client.Post("https://fax.example.com/messages", "text/plain", nil)
	if err != nil {
		return fmt.Errorf("fax: %w", err)
	}
	return nil
}

func Send() (err error) {
	for range 3 {
		if err = send(); !os.IsTimeout(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
