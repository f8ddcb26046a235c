// Package worker keeps a context with no deadline in a field.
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

func (w *Worker) Flush(address string) error { return get(w.ctx, http.DefaultClient, address) }

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req) // want `the GET request can wait for ever: http\.DefaultClient has no timeout and`
	}
	return err
}
