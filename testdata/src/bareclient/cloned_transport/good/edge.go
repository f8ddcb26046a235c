// Package edge is fine: the helper sets a ResponseHeaderTimeout.
package edge

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

type Prober struct{ hc *http.Client }

func transport() *http.Transport {
	t := http.DefaultTransport.(*http.Transport).Clone()
	t.MaxIdleConnsPerHost = 32
	t.ResponseHeaderTimeout = 3 * time.Second
	return t
}

func NewProber() Prober {
	return Prober{hc: &http.Client{Transport: transport()}}
}

func (p Prober) Check(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := p.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}
