// Package handed gives bare HTTP clients to SDKs whose use of them is not looked into.
package handed

import (
	"context"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go/aws"
	"github.com/aws/aws-sdk-go/aws/session"
	"github.com/moby/moby/client"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
)

func Kept() *http.Client {
	return &http.Client{} // want "bareclient: http.Client has no timeout"
}

// Docker is silent: the client pulls images and follows logs.
func Docker() (*client.Client, error) { return client.New(client.WithHTTPClient(&http.Client{})) }

// AWS is silent, by a field or by a setter.
func AWS(config *aws.Config) (*session.Session, error) {
	return session.NewSession(&aws.Config{HTTPClient: &http.Client{}}, config.WithHTTPClient(&http.Client{}))
}

// Token is silent: the client goes with a context that has a deadline.
func Token(ctx context.Context, config *clientcredentials.Config) (*oauth2.Token, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return config.TokenSource(context.WithValue(ctx, oauth2.HTTPClient, &http.Client{})).Token()
}
