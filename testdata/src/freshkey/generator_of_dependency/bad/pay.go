// Package pay takes its key from a dependency's generator in each attempt.
package pay

import (
	"bytes"
	"net/http"

	"example.com/parcels"
	"github.com/avast/retry-go/v4"
)

func Charge(client *http.Client, order []byte) error {
	return retry.Do(func() error {
		req, err := http.NewRequest("POST", "https://pay.example.com/charges", bytes.NewReader(order))
		if err != nil {
			return err
		}
		req.Header.Set("Idempotency-Key", parcels.NewID())
		_, err = client.Do(req) // want `POST /charges is tried up to 10 times by retry\.Do with its`
		return err
	})
}
