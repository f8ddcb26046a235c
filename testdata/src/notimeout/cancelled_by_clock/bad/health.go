// Package health only logs when its time is up.
package health

import (
	"context"
	"log"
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
	timer := clock.AfterFunc(5*time.Second, func() { log.Print("slow") })
	defer timer.Stop()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req) // want `the GET request can wait for ever: http\.DefaultClient has no timeout and`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
