// Package resty3 uses resty v3.
package resty3

import (
	"time"

	"resty.dev/v3"
)

var api = resty.New().SetTimeout(time.Second).SetRetryCount(2)

// Only idempotent methods are repeated by default.
func Post(order []byte) (*resty.Response, error) {
	return api.R().SetBody(order).Post("https://shop.example/orders")
}

func PostAgain(order []byte) (*resty.Response, error) {
	return api.R().SetRetryAllowNonIdempotent(true).SetBody(order).Post("https://shop.example/orders") // want "unsaferetry: .*up to 3 times"
}

func AnyStatus() (*resty.Response, error) {
	failed := func(resp *resty.Response, _ error) bool { return resp.StatusCode() >= 400 }
	return api.R().AddRetryConditions(failed).Get("https://shop.example/orders") // want "blindretry: "
}

func ServerErrors() (*resty.Response, error) {
	return api.R().AddRetryConditions(resty.RetryConditionStatus5XX).Get("https://shop.example/orders")
}

func Constant() (*resty.Response, error) {
	return api.R().SetRetryDelayStrategy(resty.RetryConstantDelayStrategy(time.Second)).Get("https://shop.example/orders") // want "nojitter: "
}

func HedgedWrite(order []byte) (*resty.Response, error) {
	hedged := resty.New().SetTimeout(time.Second).SetHedging(resty.NewHedging().SetNonReadOnlyAllowed(true))
	return hedged.R().SetBody(order).Post("https://shop.example/orders") // want "unsaferetry: "
}

func UnhedgedWrite(order []byte) (*resty.Response, error) {
	hedged := resty.New().SetTimeout(time.Second).SetHedging(resty.NewHedging())
	return hedged.R().SetBody(order).Post("https://shop.example/orders")
}
