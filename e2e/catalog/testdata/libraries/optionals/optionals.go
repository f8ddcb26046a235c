// Package optionals passes a key as a client from OpenAPI Generator does.
package optionals

import (
	"net/http"
	"strings"
	"time"

	"github.com/antihax/optional"
)

var client = &http.Client{Timeout: time.Second}

func addTransfer(transfer string, key optional.String) error {
	req, err := http.NewRequest("POST", "https://pay.example.com/transfers", strings.NewReader(transfer))
	if err != nil {
		return err
	}
	if key.IsSet() {
		req.Header.Set("X-Idempotency-Key", key.Value())
	}
	_, err = client.Do(req)
	return err
}

func Collect(transfer string) error {
	return addTransfer(transfer, optional.NewString("fee")) // want "keyscope: POST /transfers"
}

// CollectEach is silent: the key varies with the transfer.
func CollectEach(id, transfer string) error {
	return addTransfer(transfer, optional.NewString(id))
}
