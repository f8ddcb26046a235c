// Package uploads is silent: its receiver is a pointer, and keeps the limiter.
package uploads

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Bucket struct{ limiter *rate.Limiter }

func (b *Bucket) Touch(ctx context.Context) error {
	if b.limiter == nil {
		b.limiter = rate.NewLimiter(10, 1)
	}
	if err := b.limiter.Wait(ctx); err != nil {
		return err
	}
	_, err := client.Head("https://store.example.com/bucket")
	return err
}
