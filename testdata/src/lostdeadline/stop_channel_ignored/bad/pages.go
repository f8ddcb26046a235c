// Package pages never reads the channel that tells it to stop.
package pages

import (
	"net/http"
	"time"

	"github.com/eapache/go-resiliency/deadline"
)

var client = &http.Client{}

func Touch(url string) error {
	return deadline.New(20 * time.Second).Run(func(<-chan struct{}) error {
		_, err := client.Get(url) // want `the GET request does not get the context of the eapache/go-resiliency timeout`
		return err
	})
}
