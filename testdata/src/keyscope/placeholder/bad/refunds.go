// Package refunds sends every refund with one key.
package refunds

import (
	"net/http"
	"strings"
)

func Refund(hc *http.Client, order string) error {
	req, _ := http.NewRequest("POST", "https://pay.example.com/refunds", strings.NewReader(order))
	req.Header.Set("Idempotency-Key", "your-key-here")
	resp, err := hc.Do(req) // want `POST /refunds.*"your-key-here"`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
