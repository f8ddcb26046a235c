// Package pay is silent: the request id is made for this charge.
package pay

import (
	"bytes"
	"net/http"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
)

func Charge(client *http.Client, order []byte) error {
	requestID := uuid.NewString()
	return retry.Do(func() error {
		req, err := http.NewRequest("POST", "https://pay.example.com/charges", bytes.NewReader(order))
		if err != nil {
			return err
		}
		req.Header.Set("X-Request-Id", requestID)
		_, err = client.Do(req)
		return err
	})
}
