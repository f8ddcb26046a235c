// Package quota derives a cancellable context for each use, which is not a deadline.
package quota

import (
	"context"
	"fmt"
	"net/http"
)

type Meter struct{ hc *http.Client }

func NewMeter() *Meter { return &Meter{hc: &http.Client{}} } // want `http\.Client.*GET.*Meter\.get`

func (m *Meter) Refresh(ctx context.Context, addr string) error {
	ctx, cancel := m.scope(ctx)
	defer cancel()
	return m.get(ctx, addr)
}

func (m *Meter) scope(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}

func (m *Meter) get(ctx context.Context, addr string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, addr, nil)
	if err != nil {
		return err
	}
	resp, err := m.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return fmt.Errorf("upstream: %s", resp.Status)
	}
	return nil
}
