// Package thumbs holds a slot of a shared channel semaphore through its backoff sleeps.
package thumbs

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

var slots = make(chan struct{}, 8)
var hc = &http.Client{Timeout: 2 * time.Second}

func fetch(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}

func Render(ctx context.Context, addr string) (err error) {
	slots <- struct{}{} // want `Render.*outside.*Render.*GET`
	defer func() { <-slots }()
	for i := range 4 {
		err = fetch(ctx, addr)
		if err == nil {
			return nil
		}
		time.Sleep(time.Second << i)
	}
	return err
}
