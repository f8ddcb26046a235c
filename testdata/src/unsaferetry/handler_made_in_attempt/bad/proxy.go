// Package proxy posts in each attempt.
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
		server.Run(func() error {
			_, err := client.Post("https://api.example.com/orders", "application/json", bytes.NewReader(body)) // want `POST /orders is tried up to 10 times by retry\.Do with no`
			return err
		})
		_, err := client.Get("https://api.example.com/motd")
		return err
	})
}
