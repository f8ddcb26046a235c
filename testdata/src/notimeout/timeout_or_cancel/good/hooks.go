// Package hooks is silent: it has decided that an upload alone may take as long as it needs.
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
	return context.WithTimeout(context.Background(), limit)
}

func Notify(upload bool) (*http.Response, error) {
	ctx, cancel := scope(upload, 10*time.Second)
	defer cancel()
	req, _ := http.NewRequestWithContext(ctx, "PUT", "https://hooks.example.com/state", nil)
	return http.DefaultClient.Do(req)
}
