// Package rates is silent: the request that replaces the inner one has a deadline.
package rates

import (
	"context"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Today() error {
	client := retryablehttp.NewClient()
	req, err := retryablehttp.NewRequest("GET", "https://rates.example.com/today", nil)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	req.Request = req.Request.WithContext(ctx)
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
