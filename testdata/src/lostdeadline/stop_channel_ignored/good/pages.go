// Package pages is silent: its client ends the call.
package pages

import (
	"net/http"
	"time"

	"github.com/eapache/go-resiliency/deadline"
)

var client = &http.Client{Timeout: 10 * time.Second}

func Touch(url string) error {
	return deadline.New(20 * time.Second).Run(func(<-chan struct{}) error {
		_, err := client.Get(url)
		return err
	})
}
