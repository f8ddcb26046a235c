// Package remote supports package puller.
package remote

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

var hc = &http.Client{Timeout: 2 * time.Second}

func Fetch(ctx context.Context, addr string) error {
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
