// Package ledger is silent: it reads.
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
		_, err := client.Get("https://pay.example.com/charges")
		return err
	}, retry.Context(ctx), retry.Attempts(math.MaxInt32))
}
