// Package ledger sends a key with one of many calls, and then again with another.
package ledger

import (
	"net/http"

	"github.com/google/uuid"
)

func post(hc *http.Client, path, key string) error {
	req, err := http.NewRequest("POST", "https://pay.example.com"+path, nil)
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Settle(hc *http.Client, kind int) error {
	key := uuid.NewString()
	switch kind {
	case 0:
		post(hc, "/invoices", key)
	case 1:
		post(hc, "/charges", key)
	case 2:
		post(hc, "/payouts", key)
	case 3:
		post(hc, "/refunds", key)
	case 4:
		post(hc, "/credits", key)
	case 5:
		post(hc, "/coupons", key)
	case 6:
		post(hc, "/receipts", key)
	case 7:
		post(hc, "/transfers", key)
	case 8:
		post(hc, "/disputes", key)
	case 9:
		post(hc, "/mandates", key)
	}
	return post(hc, "/entries", key) // want `POST /entries.*was sent with before`
}
