// Package httpclients uses go-retryablehttp, resty v2 and cleanhttp.
package httpclients

import (
	"net/http"
	"time"

	"github.com/go-resty/resty/v2"
	"github.com/hashicorp/go-cleanhttp"
	"github.com/hashicorp/go-retryablehttp"
)

func retrying() *retryablehttp.Client {
	c := retryablehttp.NewClient()
	c.HTTPClient.Timeout = time.Second
	c.Backoff = retryablehttp.RateLimitLinearJitterBackoff
	return c
}

func Post(order []byte) (*http.Response, error) {
	return retrying().Post("https://shop.example/orders", "application/json", order) // want "unsaferetry: .*up to 5 times"
}

func Get() (*http.Response, error) { return retrying().Get("https://shop.example/orders") }

var api = resty.New().SetTimeout(time.Second).SetRetryCount(2)

func Unkeyed(order []byte) (*resty.Response, error) {
	return api.R().SetBody(order).Post("https://shop.example/orders") // want "unsaferetry: .*up to 3 times"
}

func Keyed(key string, order []byte) (*resty.Response, error) {
	return api.R().SetHeader("Idempotency-Key", key).SetBody(order).Post("https://shop.example/orders")
}

func Clean() (*http.Response, error) {
	return cleanhttp.DefaultClient().Get("https://shop.example/orders") // want "notimeout: "
}

func CleanAndBounded() (*http.Response, error) {
	c := cleanhttp.DefaultClient()
	c.Timeout = time.Second
	return c.Get("https://shop.example/orders")
}
