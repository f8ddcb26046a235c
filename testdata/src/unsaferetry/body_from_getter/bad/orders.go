// Package orders repeats a charge whose body has no key.
package orders

import (
	"bytes"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
)

var client = &http.Client{Timeout: time.Second}

type Order struct {
	Note  string
	Cents int
}

type Encoder interface {
	GetBody(order Order) ([]byte, error)
}

func Charge(encoder Encoder, cents int) error {
	body, err := encoder.GetBody(Order{uuid.NewString(), cents})
	if err != nil {
		return err
	}
	return retry.Do(func() error {
		_, err := client.Post("https://pay.example.com/charges", "application/json", bytes.NewReader(body)) // want `POST /charges is tried up to 10 times`
		return err
	})
}
