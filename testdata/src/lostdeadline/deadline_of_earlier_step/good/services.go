// Package services is silent: its deadline served the check, and it has gone back to the context that it was given.
package services

import (
	"context"
	"errors"
	"net/http"
	"time"
)

func get(ctx context.Context, path string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://cluster.example.com"+path, nil)
	if err == nil {
		_, err = http.DefaultClient.Do(req)
	}
	return err
}

func Finish(parent context.Context) error {
	ctx, cancel := context.WithTimeout(parent, time.Minute)
	defer cancel()
	unhealthy := get(ctx, "/health")
	unsaved := get(context.Background(), "/logs")
	return errors.Join(unhealthy, unsaved, get(parent, "/pods"))
}
