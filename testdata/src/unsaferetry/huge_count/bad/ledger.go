// Package ledger gives its retry a count that stands for no limit.
package ledger

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Send(ctx context.Context) error {
	return retry.Do(func() error {
		_, err := client.Post("https://pay.example.com/charges", "text/plain", nil) // want `POST /charges is retried by retry.Do with`
		return err
	}, retry.Context(ctx), retry.Attempts(math.MaxInt32))
}
