// Package mirror is fine: the outer client bounds the whole retry.
package mirror

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

type Checker interface {
	Check(ctx context.Context, addr string) error
}

type remote struct{ hc *http.Client }

func New() Checker {
	rc := retryablehttp.NewClient()
	rc.RetryMax = 2
	std := rc.StandardClient()
	std.Timeout = time.Minute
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
