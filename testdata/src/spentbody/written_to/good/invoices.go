// Package invoices is silent: each attempt seeks back first.
package invoices

import (
	"bytes"
	"io"
	"net/http"
	"os"

	"github.com/avast/retry-go/v4"
)

func Send(client *http.Client, invoice *os.File) error {
	return retry.Do(func() error {
		var body bytes.Buffer
		if _, err := invoice.Seek(0, io.SeekStart); err != nil {
			return err
		}
		if _, err := invoice.WriteTo(&body); err != nil {
			return err
		}
		req, _ := http.NewRequest("PUT", "https://files.example.com/invoice", &body)
		_, err := client.Do(req)
		return err
	})
}
