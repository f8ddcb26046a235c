// Package stock gives its call a context with no deadline outside its tests.
package stock

import (
	"context"
	"net/http"
)

func Reset(ctx context.Context) (*http.Response, error) {
	req, _ := http.NewRequestWithContext(ctx, "DELETE", "https://stock.example.com/all", nil)
	return http.DefaultClient.Do(req) // want `notimeout: DELETE /all`
}

func Setup() { _, _ = Reset(context.Background()) }
