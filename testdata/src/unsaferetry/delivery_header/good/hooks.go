// Package hooks is silent: each attempt carries the id of the delivery.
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
		req.Header.Set("X-Webhook-Delivery", id)
		_, err = client.Do(req)
		return err
	})
}
