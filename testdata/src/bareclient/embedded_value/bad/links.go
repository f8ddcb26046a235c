// Package links embeds an http.Client value that is built with only a redirect policy.
package links

import (
	"context"
	"fmt"
	"net/http"
)

type Checker struct {
	http.Client
}

func NewChecker() *Checker {
	return &Checker{Client: http.Client{ // want `http\.Client.*GET.*Checker\.Check`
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
