// Package mirror keeps a retryablehttp client that has no timeout at either level.
package mirror

import (
	"context"
	"fmt"
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

type Checker interface {
	Check(ctx context.Context, addr string) error
}

type remote struct{ hc *http.Client }

func New() Checker {
	rc := retryablehttp.NewClient() // want `retryablehttp\.NewClient.*GET.*remote\.Check`
	rc.RetryMax = 2
	std := rc.StandardClient()
	return &remote{hc: std}
}

func (r *remote) Check(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := r.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}
