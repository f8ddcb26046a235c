// Package oauthbare uses x/oauth2, and never puts a client in a context.
package oauthbare

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/oauth2"
)

func Exchange(app *oauth2.Config, code string) (*oauth2.Token, error) {
	return app.Exchange(context.Background(), code) // want "notimeout: app.Exchange"
}

func Password(app *oauth2.Config, user, password string) (*oauth2.Token, error) {
	return app.PasswordCredentialsToken(context.Background(), user, password) // want "notimeout: app.PasswordCredentialsToken"
}

func ExchangeInTime(app *oauth2.Config, code string) (*oauth2.Token, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	return app.Exchange(ctx, code)
}

func Profile(ctx context.Context, app *oauth2.Config, token *oauth2.Token) (*http.Response, error) {
	return app.Client(ctx, token).Get("https://id.example.com/profile") // want "notimeout: app.Client has no timeout"
}
