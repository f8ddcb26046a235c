// Package proxy is silent: an attempt only registers the handler that posts.
package proxy

import (
	"bytes"
	"net/http"

	"github.com/avast/retry-go/v4"
)

type Server interface {
	Handle(func() error)
	Run(func() error) error
}

func Start(server Server, client *http.Client, body []byte) error {
	return retry.Do(func() error {
		server.Handle(func() error {
			_, err := client.Post("https://api.example.com/orders", "application/json", bytes.NewReader(body))
			return err
		})
		_, err := client.Get("https://api.example.com/motd")
		return err
	})
}
