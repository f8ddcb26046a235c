// Package shop is silent: both keys come from the order.
package shop

import (
	"net/http"
	"time"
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
	return retry(func() error { return post(client, "/charges", "charge-"+order) })
}

func Refund(client *http.Client, order string) error {
	return retry(func() error { return post(client, "/refunds", "refund-"+order) })
}
