// Package reviews only logs a 5xx.
package reviews

import (
	"context"
	"log"
	"time"

	"github.com/afex/hystrix-go/hystrix"
	"github.com/go-resty/resty/v2"
)

var client = resty.New().SetTimeout(time.Second)

func init() { hystrix.ConfigureCommand("reviews", hystrix.CommandConfig{Timeout: 1500}) }

func Warm(ctx context.Context) error {
	return hystrix.DoC(ctx, "reviews", func(ctx context.Context) error { // want `counts a 5xx as a success`
		resp, err := client.R().SetContext(ctx).Get("https://reviews.example.com/summary")
		if err == nil && resp.IsError() {
			log.Print(resp.Status())
		}
		return err
	}, func(context.Context, error) error { return nil })
}
