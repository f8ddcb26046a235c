// Package health is silent: its clock cancels the request.
package health

import (
	"context"
	"net/http"
	"time"
)

// A Clock can be replaced in tests.
type Clock interface {
	AfterFunc(d time.Duration, f func()) *time.Timer
}

func Check(clock Clock, url string) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	timer := clock.AfterFunc(5*time.Second, cancel)
	defer timer.Stop()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
