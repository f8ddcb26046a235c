// Package links is fine: the timeout comes from configuration.
package links

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

type Config struct{ Limit time.Duration }

type Checker struct {
	http.Client
}

func NewChecker(cfg Config) *Checker {
	return &Checker{Client: http.Client{
		Timeout:       cfg.Limit,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (c *Checker) Check(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := c.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}
