// Package wrappers uses oauth2 and otelhttp.
package wrappers

import (
	"context"
	"net/http"
	"time"

	"go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp"
	"golang.org/x/oauth2"
)

func Authorized(tokens oauth2.TokenSource) (*http.Response, error) {
	return oauth2.NewClient(context.Background(), tokens).Get("https://shop.example/orders") // want "notimeout: "
}

func AuthorizedInTime(tokens oauth2.TokenSource) (*http.Response, error) {
	ctx := context.WithValue(context.Background(), oauth2.HTTPClient, &http.Client{Timeout: time.Second})
	return oauth2.NewClient(ctx, tokens).Get("https://shop.example/orders")
}

func Traced() (*http.Response, error) {
	client := &http.Client{Transport: otelhttp.NewTransport(http.DefaultTransport)} // want "notimeout: "
	return client.Get("https://shop.example/orders")
}

func TracedInTime() (*http.Response, error) {
	client := &http.Client{Transport: otelhttp.NewTransport(&http.Transport{ResponseHeaderTimeout: time.Second})}
	return client.Get("https://shop.example/orders")
}
