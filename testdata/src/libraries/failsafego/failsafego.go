// Package failsafego uses failsafe-go.
package failsafego

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/failsafehttp"
	"github.com/failsafe-go/failsafe-go/hedgepolicy"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

func Defaults() error {
	return failsafe.With(retrypolicy.NewWithDefaults[any]()).Run(ping) // want "nobackoff: .*up to 3 times"
}

var (
	patient = retrypolicy.NewBuilder[any]().WithBackoff(time.Second, time.Minute).WithJitterFactor(0.25).AbortOnErrors(circuitbreaker.ErrOpen).Build()
	breaker = circuitbreaker.NewBuilder[any]().WithFailureThreshold(5).Build()
)

func check() error {
	resp, err := client.Head("https://stock.example/health")
	if err == nil && resp.StatusCode >= 500 {
		return errors.New(resp.Status)
	}
	return err
}

func InOrder() bool { return failsafe.With[any](patient, breaker).Run(check) == nil }

func OutOfOrder() bool {
	return failsafe.With[any](breaker, patient).Run(check) == nil // want "policyorder: "
}

func get(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/items", nil)
	_, err := client.Do(req)
	return err
}

var limit = timeout.New[any](time.Second)

func IgnoresTimeout(ctx context.Context) error {
	return failsafe.With(limit).WithContext(ctx).Run(func() error { return get(ctx) }) // want "lostdeadline: "
}

func ObeysTimeout(ctx context.Context) error {
	return failsafe.With(limit).WithContext(ctx).RunWithExecution(func(exec failsafe.Execution[any]) error { return get(exec.Context()) })
}

var hedged = &http.Client{Timeout: time.Minute, Transport: failsafehttp.NewRoundTripper(nil, hedgepolicy.NewWithDelay[*http.Response](time.Second))}

func HedgedWrite(order string) (*http.Response, error) {
	return hedged.Post("https://shop.example/orders", "text/plain", strings.NewReader(order)) // want "unsaferetry: "
}

func HedgedRead() (*http.Response, error) { return hedged.Get("https://shop.example/orders") }
