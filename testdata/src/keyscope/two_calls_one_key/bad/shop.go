// Package shop sends two different requests with one key.
package shop

import (
	"net/http"
	"strings"

	"github.com/google/uuid"
)

func post(client *http.Client, path, key, body string) error {
	req, err := http.NewRequest("POST", "https://pay.example.com"+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Sell(client *http.Client, order string) error {
	key := uuid.NewString()
	if err := post(client, "/charges", key, order); err != nil {
		return err
	}
	return post(client, "/payouts", key, order) // want `POST /payouts.*POST /charges`
}
