// Package hooks never gives its request a deadline.
package hooks

import (
	"context"
	"net/http"
	"time"
)

func scope(upload bool, limit time.Duration) (context.Context, context.CancelFunc) {
	if upload {
		return context.WithCancel(context.Background())
	}
	return context.WithCancel(context.TODO())
}

func Notify(upload bool) (*http.Response, error) {
	ctx, cancel := scope(upload, 10*time.Second)
	defer cancel()
	req, _ := http.NewRequestWithContext(ctx, "PUT", "https://hooks.example.com/state", nil)
	return http.DefaultClient.Do(req) // want `PUT /state can wait for ever`
}
