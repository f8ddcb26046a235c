// Package rates replaces the inner request with one whose context has no deadline.
package rates

import (
	"context"

	"github.com/hashicorp/go-retryablehttp"
)

func Today() error {
	client := retryablehttp.NewClient() // want `retryablehttp.*GET /today`
	req, err := retryablehttp.NewRequest("GET", "https://rates.example.com/today", nil)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	req.Request = req.Request.WithContext(ctx)
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
