// Package pay sends one request id for the life of the process.
package pay

import (
	"bytes"
	"net/http"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
)

var requestID = uuid.NewString()

func Charge(client *http.Client, order []byte) error {
	return retry.Do(func() error {
		req, err := http.NewRequest("POST", "https://pay.example.com/charges", bytes.NewReader(order))
		if err != nil {
			return err
		}
		req.Header.Set("X-Request-Id", requestID)
		_, err = client.Do(req) // want `POST /charges is tried up to 10 times by retry\.Do with no`
		return err
	})
}
