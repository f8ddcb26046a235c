// Package reviews is silent: a hook of the client turns a 5xx into an error.
package reviews

import (
	"context"
	"errors"
	"log"
	"net/http"
	"time"

	"github.com/afex/hystrix-go/hystrix"
	"github.com/go-resty/resty/v2"
)

var client = resty.New().SetTimeout(time.Second).OnAfterResponse(func(_ *resty.Client, resp *resty.Response) error {
	if resp.StatusCode() >= http.StatusInternalServerError {
		return errors.New(resp.Status())
	}
	return nil
})

func init() { hystrix.ConfigureCommand("reviews", hystrix.CommandConfig{Timeout: 1500}) }

func Warm(ctx context.Context) error {
	return hystrix.DoC(ctx, "reviews", func(ctx context.Context) error {
		resp, err := client.R().SetContext(ctx).Get("https://reviews.example.com/summary")
		if err == nil && resp.IsError() {
			log.Print(resp.Status())
		}
		return err
	}, func(context.Context, error) error { return nil })
}
