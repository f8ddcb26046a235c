// Package hooks names only the endpoint.
package hooks

import (
	"bytes"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Deliver(client *http.Client, url, id string, event []byte) error {
	return retry.Do(func() error {
		req, err := http.NewRequest(http.MethodPost, url+"/events", bytes.NewReader(event))
		if err != nil {
			return err
		}
		req.Header.Set("X-Webhook-Endpoint", id)
		_, err = client.Do(req) // want `POST /events is tried up to 10 times by retry\.Do with no`
		return err
	})
}
