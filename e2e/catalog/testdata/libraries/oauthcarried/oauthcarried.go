// Package oauthcarried gives x/oauth2 its client in a context.
package oauthcarried

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/oauth2"
)

func WithClient(ctx context.Context) context.Context {
	return context.WithValue(ctx, oauth2.HTTPClient, &http.Client{Timeout: 10 * time.Second})
}

func Exchange(app *oauth2.Config, code string) (*oauth2.Token, error) {
	return app.Exchange(WithClient(context.Background()), code)
}

// The caller's context may come from WithClient.
func Profile(ctx context.Context, app *oauth2.Config, token *oauth2.Token) (*http.Response, error) {
	return app.Client(ctx, token).Get("https://id.example.com/profile")
}

// The client that is carried may be one of two, and NewClient takes over its timeout.
func Orders(hc *http.Client, tokens oauth2.TokenSource) (*http.Response, error) {
	if hc == nil {
		hc = &http.Client{Timeout: time.Minute}
	}
	ctx := context.WithValue(context.Background(), oauth2.HTTPClient, hc)
	return oauth2.NewClient(ctx, tokens).Get("https://shop.example.com/orders")
}
