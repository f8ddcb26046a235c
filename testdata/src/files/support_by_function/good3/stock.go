// Package stock is silent: only code that serves tests gives its call no deadline.
package stock

import (
	"context"
	"net/http"
	"testing"
)

func Reset(ctx context.Context) (*http.Response, error) {
	req, _ := http.NewRequestWithContext(ctx, "DELETE", "https://stock.example.com/all", nil)
	return http.DefaultClient.Do(req)
}

func Setup(testing.TB) { _, _ = Reset(context.Background()) }
