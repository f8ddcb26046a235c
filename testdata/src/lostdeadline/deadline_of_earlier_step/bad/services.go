// Package services sets a deadline for the rest of its work, and saves the logs without it.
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
	unsaved := get(context.Background(), "/logs") // want `GET /logs gets context.Background\(\)`
	return errors.Join(unhealthy, unsaved, get(ctx, "/pods"))
}
