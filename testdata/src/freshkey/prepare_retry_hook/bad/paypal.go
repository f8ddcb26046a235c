// Package paypal replaces the key in the hook that runs before each repeat.
package paypal

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Capture(ctx context.Context, order string) error {
	c := retryablehttp.NewClient()
	c.PrepareRetry = func(r *http.Request) error {
		r.Header.Set("PayPal-Request-Id", strconv.FormatInt(time.Now().UnixNano(), 10))
		return nil
	}
	req, err := retryablehttp.NewRequestWithContext(ctx, "POST", "https://pay.example/orders/"+order+"/capture", nil)
	if err != nil {
		return err
	}
	req.Header.Set("PayPal-Request-Id", order)
	resp, err := c.Do(req) // want `POST /orders/…/capture.*\b5\b.*go-retryablehttp.*Paypal-Request-Id.*clock`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
