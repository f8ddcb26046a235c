// Package status is fine: init sets the timeout.
package status

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

var hc = new(http.Client)

func init() {
	hc.Timeout = 8 * time.Second
	hc.Transport = &http.Transport{IdleConnTimeout: time.Minute}
}

type Page struct{}

func (Page) Check(ctx context.Context, addr string) error {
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
