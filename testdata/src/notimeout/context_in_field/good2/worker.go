// Package worker is silent: a setter may replace the context.
package worker

import (
	"context"
	"net/http"
)

type Worker struct {
	ctx  context.Context
	Stop context.CancelFunc
}

func New(parent context.Context) *Worker {
	ctx, stop := context.WithCancel(context.Background())
	return &Worker{ctx, stop}
}

func (w *Worker) Use(ctx context.Context) { w.ctx = ctx }

func (w *Worker) Flush(address string) error { return get(w.ctx, http.DefaultClient, address) }

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}
