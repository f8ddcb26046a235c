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

func NewTracker(hc *http.Client, options ...func(*Tracker) error) (*Tracker, error) {
	t := &Tracker{ctx: context.Background(), http: hc}
	for _, option := range options {
		if err := option(t); err != nil {
			return nil, err
		}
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

func Under(ctx context.Context) func(*Tracker) error {
	return func(t *Tracker) error {
		t.SetContext(ctx)
		return nil
	}
}

func Verbose() func(*Tracker) error { return func(*Tracker) error { return nil } }
