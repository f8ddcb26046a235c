// Package files downloads with the context that it is given.
package files

import (
	"context"
	"net/http"
)

func Download(ctx context.Context, name string) (*http.Response, error) {
	req, _ := http.NewRequestWithContext(ctx, "GET", "https://files.example.com/raw/"+name, nil)
	return http.DefaultClient.Do(req)
}
