// Package shop retries a POST.
package shop

import (
	"context"
	"net/http"
	"strings"

	"github.com/cenkalti/backoff/v5"
)

func Note(client *http.Client, item string) (string, error) {
	resp, err := client.Post("https://ledger.example.com/notes", "text/plain", strings.NewReader(item))
	if err != nil {
		return "", err
	}
	return resp.Status, resp.Body.Close()
}

func Sell(ctx context.Context, client *http.Client, item string) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return Note(client, item) // want `unsaferetry: POST /notes`
	}, backoff.WithMaxTries(3))
}
