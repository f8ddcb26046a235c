package resil

import (
	"context"
	"net/http"
	"strings"

	"github.com/avast/retry-go/v4"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/resil"
	"github.com/resilvet/resilvet/runtime/resilhttp"
)

var (
	standard, _ = resilhttp.NewClient(resilhttp.Config{})
	keyed, _    = resilhttp.NewClient(resilhttp.Config{Stack: payments, KeyedHosts: []string{"bank.example"}})
)

// The client bounds each attempt, and repeats no write that lacks a key.
func ClientDefaults(order string) (*http.Response, error) {
	if err := fetch(context.Background(), standard, "https://shop.example/stock"); err != nil {
		return nil, err
	}
	return standard.Post("https://shop.example/orders", "text/plain", strings.NewReader(order))
}

func OverTransport() (*http.Client, error) {
	transport, err := resilhttp.NewTransport(resilhttp.Config{})
	return &http.Client{Transport: transport}, err
}

func UnderAnotherLibrary(ctx context.Context, url string) error {
	return retry.Do(func() error { // want "blindretry: "
		return fetch(ctx, standard, url) // want "retrystorm: .*4 × 3 = 12"
	}, retry.Attempts(4), retry.Context(ctx))
}

func UnderStack(ctx context.Context, url string) error {
	return resil.Run(ctx, retrying, func(ctx context.Context) error { return fetch(ctx, standard, url) })
}

func post(ctx context.Context, order string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://bank.example/charges", strings.NewReader(order))
	if err != nil {
		return err
	}
	resp, err := keyed.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	return resilhttp.CheckStatus(resp)
}

func ContextKeyInside(ctx context.Context, order string) error {
	return resil.Run(ctx, retrying, func(ctx context.Context) error {
		return post(idempotency.WithKey(ctx, idempotency.NewKey()), order) // want "freshkey: "
	})
}

func ContextKeyOutside(ctx context.Context, order string) error {
	return resil.Run(idempotency.WithKey(ctx, idempotency.NewKey()), retrying, func(ctx context.Context) error { return post(ctx, order) })
}
