package parcels

import (
	"context"
	"net/http"
	"sync"
)

// A Tracker keeps the context of its requests.
type Tracker struct {
	mu   sync.Mutex
	ctx  context.Context
	http *http.Client
}

func NewTracker(hc *http.Client, options ...func(*Tracker)) (*Tracker, error) {
	t := &Tracker{ctx: context.Background(), http: hc}
	for _, option := range options {
		option(t)
	}
	req, err := http.NewRequestWithContext(t.ctx, http.MethodGet, "https://parcels.example.com/version", nil)
	if err == nil {
		_, err = t.http.Do(req)
	}
	return t, err
}

func (t *Tracker) SetContext(ctx context.Context) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.ctx = ctx
}

func Under(ctx context.Context) func(*Tracker) { return func(t *Tracker) { t.SetContext(ctx) } }
