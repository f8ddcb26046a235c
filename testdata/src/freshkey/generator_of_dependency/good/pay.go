// Package pay is silent: the key is made before the retry.
package pay

import (
	"bytes"
	"net/http"

	"example.com/parcels"
	"github.com/avast/retry-go/v4"
)

func Charge(client *http.Client, order []byte) error {
	key := parcels.NewID()
	return retry.Do(func() error {
		req, err := http.NewRequest("POST", "https://pay.example.com/charges", bytes.NewReader(order))
		if err != nil {
			return err
		}
		req.Header.Set("Idempotency-Key", key)
		_, err = client.Do(req)
		return err
	})
}
