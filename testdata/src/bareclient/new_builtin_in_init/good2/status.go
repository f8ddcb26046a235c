// Package status is fine: the transport has a ResponseHeaderTimeout.
package status

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

var hc = new(http.Client)

func init() {
	hc.Transport = &http.Transport{ResponseHeaderTimeout: time.Minute}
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
