// Package mirror is silent: the slot bounds a whole listing, whose pages another goroutine fetches.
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
	listings <- struct{}{}
	defer func() { <-listings }()
	go pages(client, done)
}
