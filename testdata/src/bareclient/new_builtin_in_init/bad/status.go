// Package status makes its client with new and never gives it a timeout.
package status

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

var hc = new(http.Client) // want `http\.Client.*GET.*Page\.Check`

func init() {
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
