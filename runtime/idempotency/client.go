// Package idempotency makes a write safe to repeat.
//
// A client makes one key for an operation, before the first attempt, and sends
// it with every attempt: see [Do]. A server runs the operation once for each key
// and replays the stored result: see [Store.Once] and [Middleware].
package idempotency

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"

	"github.com/resilvet/resilvet/runtime/resil"
)

// Header is the HTTP request header that carries the key.
const Header = "Idempotency-Key"

// NewKey returns a new key, a random UUID. Make it outside the retry: a key
// made inside an attempt protects nothing.
func NewKey() string {
	var b [16]byte
	if _, err := rand.Read(b[:]); err != nil {
		panic("idempotency: no source of randomness: " + err.Error())
	}
	b[6] = b[6]&0x0f | 0x40 // version 4
	b[8] = b[8]&0x3f | 0x80 // the variant of RFC 9562
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}

type keyContextKey struct{}

// WithKey returns a context that carries key. Use it for one operation only.
func WithKey(ctx context.Context, key string) context.Context {
	return context.WithValue(ctx, keyContextKey{}, key)
}

// Key returns the key that ctx carries, or "".
func Key(ctx context.Context) string {
	key, _ := ctx.Value(keyContextKey{}).(string)
	return key
}

// Do calls write through the stack, with key in the context of every attempt.
// If the write fails but may have had its effect, the error is an
// [OutcomeUnknownError].
func Do[T any](ctx context.Context, s *resil.Stack, key string, write func(context.Context) (T, error)) (T, error) {
	if err := checkKey(key); err != nil {
		var zero T
		return zero, err
	}
	v, err := resil.Do(WithKey(ctx, key), s, write)
	return v, WrapUnknown(key, err)
}

// An OutcomeUnknownError says that a write failed but may have had its effect.
// Look the operation up, or send it again with the same key.
type OutcomeUnknownError struct {
	Key string // empty if the write had none
	Err error
}

func (e *OutcomeUnknownError) Error() string {
	if e.Key == "" {
		return fmt.Sprintf("outcome unknown: %v", e.Err)
	}
	return fmt.Sprintf("outcome unknown for idempotency key %q: %v", e.Key, e.Err)
}

// Unwrap returns Err, and a cause that keeps [resil.IsOutcomeUnknown] true even
// if Err alone, such as a 409, would not.
func (e *OutcomeUnknownError) Unwrap() []error { return []error{e.Err, errMaybeApplied} }

var errMaybeApplied = errors.New("the write may have had its effect")

// WrapUnknown returns an [OutcomeUnknownError] if the write that had this key
// and failed with err may have had its effect. Otherwise it returns err.
func WrapUnknown(key string, err error) error {
	var wrapped *OutcomeUnknownError
	if errors.As(err, &wrapped) && wrapped.Key == key {
		return err
	}
	// Retry-After tells a duplicate in flight from the application's own conflicts.
	var status *resil.StatusError
	inFlight := errors.As(err, &status) && status.Code == http.StatusConflict && status.RetryAfter > 0
	if inFlight || resil.IsOutcomeUnknown(err) {
		return &OutcomeUnknownError{key, err}
	}
	return err
}
