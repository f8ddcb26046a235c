// Package shop has two faults that only share their helpers, so neither silences the
// other.
package shop

import (
	"net/http"
	"time"

	"github.com/google/uuid"
)

func retry(op func() error) (err error) {
	for range 3 {
		if err = op(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func post(client *http.Client, path, key string) error {
	req, err := http.NewRequest("POST", "https://pay.example.com"+path, nil)
	if err != nil {
		return err
	}
	if key != "" {
		req.Header.Set("Idempotency-Key", key)
	}
	_, err = client.Do(req)
	return err
}

func Charge(client *http.Client, order string) error {
	return retry(func() error { return post(client, "/charges", "") }) // want `unsaferetry: POST /charges`
}

func Refund(client *http.Client, order string) error {
	return retry(func() error { return post(client, "/refunds", uuid.NewString()) }) // want `freshkey: POST /refunds`
}
