// Package invoices copies a file in each attempt from where the last left off.
package invoices

import (
	"bytes"
	"net/http"
	"os"

	"github.com/avast/retry-go/v4"
)

func Send(client *http.Client, invoice *os.File) error {
	return retry.Do(func() error {
		var body bytes.Buffer
		if _, err := invoice.WriteTo(&body); err != nil { // want `PUT /invoice is tried up to 10 times by retry\.Do, and each`
			return err
		}
		req, _ := http.NewRequest("PUT", "https://files.example.com/invoice", &body)
		_, err := client.Do(req)
		return err
	})
}
