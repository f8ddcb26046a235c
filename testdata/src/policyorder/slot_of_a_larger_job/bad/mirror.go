// Package mirror holds a slot through the waits of a retry.
package mirror

import (
	"net/http"

	"github.com/avast/retry-go/v4"
)

var listings = make(chan struct{}, 4)

func pages(client *http.Client, done chan<- error) {
	done <- retry.Do(func() error {
		_, err := client.Get("https://mirror.example.com/pages")
		return err
	})
}

func List(client *http.Client, done chan<- error) {
	listings <- struct{}{} // want `its slot is held through the waits`
	defer func() { <-listings }()
	pages(client, done)
}
