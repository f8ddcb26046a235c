//go:build go1.25

package resil_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/resilvet/resilvet/runtime/resil"
)

const ms = time.Millisecond

var errDown = &resil.StatusError{Code: 503}

func newStack(t *testing.T, c resil.Config) *resil.Stack {
	t.Helper()
	s, err := resil.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func returns(err error) func(context.Context) error {
	return func(context.Context) error { return err }
}

// takes returns a call that ignores its context.
func takes(d time.Duration, err error) func(context.Context) error {
	return func(context.Context) error {
		time.Sleep(d)
		return err
	}
}

func hangs(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

func counted(calls *atomic.Int64, fn func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		calls.Add(1)
		return fn(ctx)
	}
}

// start makes a call in the background.
func start(ctx context.Context, s *resil.Stack, fn func(context.Context) error) <-chan error {
	done := make(chan error, 1)
	go func() { done <- resil.Run(ctx, s, fn) }()
	return done
}

func cancelledAfter(t *testing.T, d time.Duration) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(d, cancel)
	return ctx
}

func deadlineIn(t *testing.T, d time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), d)
	t.Cleanup(cancel)
	return ctx
}

func panicOf(fn func()) (value any) {
	defer func() { value = recover() }()
	fn()
	return nil
}

type journal struct {
	mu     sync.Mutex
	events []resil.Event
}

func (j *journal) add(e resil.Event) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.events = append(j.events, e)
}

func (j *journal) kinds() (kinds []resil.EventKind) {
	for _, e := range j.events {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

func (j *journal) state() resil.State {
	j.mu.Lock()
	defer j.mu.Unlock()
	state := resil.Closed
	for _, e := range j.events {
		if e.Kind == resil.StateChanged {
			state = e.To
		}
	}
	return state
}
