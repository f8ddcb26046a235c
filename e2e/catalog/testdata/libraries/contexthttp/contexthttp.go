// Package contexthttp uses ctxhttp.
package contexthttp

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/net/context/ctxhttp"
)

func Unbounded() (*http.Response, error) {
	return ctxhttp.Get(context.Background(), http.DefaultClient, "https://example.com/rates") // want "notimeout: GET /rates"
}

func Bounded() (*http.Response, error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	return ctxhttp.Get(ctx, http.DefaultClient, "https://example.com/rates")
}
