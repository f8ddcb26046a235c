// Package forge keeps its concurrency slot while it backs off, so during an outage
// sleeping calls fill all 20 slots and new calls starve.
// Reported in another language: https://github.com/Untrivial-ai/agent-orchestrator/pull/1171
package forge

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/semaphore"
)

type Gate struct {
	slots *semaphore.Weighted
	hc    *http.Client
}

func NewGate() *Gate {
	return &Gate{slots: semaphore.NewWeighted(20), hc: &http.Client{Timeout: 10 * time.Second}}
}

func (g *Gate) Read(ctx context.Context, location string) ([]byte, error) {
	if err := g.slots.Acquire(ctx, 1); err != nil { // want `x/sync/semaphore bulkhead.*outside backoff\.Retry.*GET`
		return nil, err
	}
	defer g.slots.Release(1)
	return g.persist(ctx, location)
}

func (g *Gate) persist(ctx context.Context, location string) ([]byte, error) {
	return backoff.Retry(ctx, func() ([]byte, error) {
		return g.fetch(ctx, location)
	}, backoff.WithMaxTries(4))
}

func (g *Gate) fetch(ctx context.Context, location string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, location, nil)
	if err != nil {
		return nil, err
	}
	resp, err := g.hc.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return nil, fmt.Errorf("code host said %s", resp.Status)
	}
	return io.ReadAll(resp.Body)
}
