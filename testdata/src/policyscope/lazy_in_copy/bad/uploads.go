// Package uploads makes its limiter on first use, in a copy of its receiver.
package uploads

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Bucket struct{ limiter *rate.Limiter }

func (b Bucket) Touch(ctx context.Context) error {
	if b.limiter == nil {
		b.limiter = rate.NewLimiter(10, 1) // want `built anew for each call`
	}
	if err := b.limiter.Wait(ctx); err != nil {
		return err
	}
	_, err := client.Head("https://store.example.com/bucket")
	return err
}
