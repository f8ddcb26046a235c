package idempotency

import (
	"bytes"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/resilvet/resilvet/runtime/resil"
)

// MaxKeyLen is the greatest length, in bytes, of a key and of a tenant.
const MaxKeyLen = 255

const (
	defaultTTL = 24 * time.Hour
	// settleTimeout bounds the writes that must go on when their caller has gone.
	settleTimeout = 10 * time.Second
)

// With each of these errors, this call did not run the operation.
var (
	// ErrInvalidKey: the key is empty, or the key or tenant is too long or not plain text.
	ErrInvalidKey = resil.Refused(errors.New("idempotency: invalid key"))
	// ErrMismatch: the key belongs to a request with another payload.
	ErrMismatch = resil.Refused(errors.New("idempotency: key was used for a different request"))
	// ErrInFlight: an earlier call with this key is running, or ended with its outcome unknown.
	ErrInFlight = errors.New("idempotency: an earlier request with this key has not finished")
	// ErrUnavailable: the store failed or is full.
	ErrUnavailable = resil.Transient(errors.New("idempotency: store unavailable"))
)

// ErrNotRecorded says that the operation ran but its result may not be stored.
// In a transactional store, its changes and its record either both committed or
// both did not, and a repeat settles which. In any other, the key stays held.
var ErrNotRecorded = errors.New("idempotency: result not recorded")

// A Request identifies one operation.
type Request struct {
	// Tenant scopes the key, so that no caller can read or block another's
	// result. For events, use the name of the consumer.
	Tenant string
	// Key is the client's idempotency key, or the id of an event.
	Key string
	// Payload is what the operation is asked to do. Only its SHA-256 is stored.
	Payload []byte
}

// A Result is what an operation returned.
type Result struct {
	Value    []byte
	Replayed bool // whether Value is from an earlier call
}

// A Store remembers operations by key. It is safe for concurrent use. Make one
// with [NewMemoryStore] or [NewSQLStore]: the zero Store runs nothing.
type Store struct {
	backend backend
}

type backend interface {
	// claim gives the key to the caller, or returns the live record that holds it.
	claim(ctx context.Context, id recordID, fingerprint []byte) (claim, *record, error)
	forget(ctx context.Context, id recordID) error
}

// A claim is the right to run an operation. Once a claim has expired and been
// taken over, completing or releasing it leaves the new owner's record alone.
type claim interface {
	// tx returns the transaction that holds the claim, or nil.
	tx() *sql.Tx
	complete(ctx context.Context, result []byte) error
	release(ctx context.Context) error
}

type recordID struct{ tenant, key string }

type record struct {
	fingerprint []byte
	done        bool
	result      []byte
}

var errClaimLost = errors.New("the key expired or was forgotten while its operation ran")

// Once runs op unless the store has seen the request's key, in which case it
// returns the stored result, [ErrMismatch] or [ErrInFlight].
//
// If op fails in a transactional store, its changes are rolled back and the key
// is free again. In any other store the key is freed only if op returns
// [NoEffect]. After any other error, a panic or a crash, it stays held until it
// expires or is forgotten, since running op again could repeat its effect.
func (s *Store) Once(ctx context.Context, req Request, op func(context.Context) ([]byte, error)) (Result, error) {
	if err := errors.Join(checkKey(req.Key), checkText("tenant", req.Tenant)); err != nil {
		return Result{}, err
	}
	if err := s.check(); err != nil {
		return Result{}, err
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}

	fingerprint := sha256.Sum256(req.Payload)
	c, earlier, err := s.backend.claim(ctx, recordID{req.Tenant, req.Key}, fingerprint[:])
	switch {
	case err != nil:
		return Result{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
	case earlier == nil:
		return runClaimed(ctx, c, op)
	case !bytes.Equal(earlier.fingerprint, fingerprint[:]):
		return Result{}, ErrMismatch
	case !earlier.done:
		return Result{}, ErrInFlight
	}
	return Result{Value: earlier.result, Replayed: true}, nil
}

func runClaimed(ctx context.Context, c claim, op func(context.Context) ([]byte, error)) (_ Result, err error) {
	free := c.tx() != nil // even after a panic; a no-op after a commit
	defer func() {
		if !free {
			return
		}
		if failure := settle(ctx, c.release); failure != nil {
			err = errors.Join(err, fmt.Errorf("idempotency: key not freed: %w", failure))
		}
	}()

	if err := ctx.Err(); err != nil {
		free = true
		return Result{}, err
	}
	value, err := op(context.WithValue(ctx, txContextKey{}, c.tx()))
	if harmless, ok := err.(noEffect); ok { //nolint:errorlint // a wrapped one may follow a step that had an effect
		free, err = true, harmless.error
	}
	if err != nil {
		return Result{}, err
	}
	if err := settle(ctx, func(ctx context.Context) error { return c.complete(ctx, value) }); err != nil {
		return Result{Value: value}, fmt.Errorf("%w: %w", ErrNotRecorded, err)
	}
	return Result{Value: value}, nil
}

// NoEffect lets an operation fail and free its key, by saying that it changed
// nothing. The operation must return it unwrapped, and [Store.Once] then returns
// err. It returns nil if err is nil.
func NoEffect(err error) error {
	if err == nil {
		return nil
	}
	return noEffect{err}
}

type noEffect struct{ error }

func (e noEffect) Unwrap() error { return e.error }

func settle(ctx context.Context, write func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleTimeout)
	defer cancel()
	return write(ctx)
}

// Forget drops the record of a key, so that its operation can run again. Call
// it once you have found that an operation which never finished had no effect.
func (s *Store) Forget(ctx context.Context, tenant, key string) error {
	if err := s.check(); err != nil {
		return err
	}
	if err := s.backend.forget(ctx, recordID{tenant, key}); err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return nil
}

type txContextKey struct{}

// Tx returns the transaction in which a transactional store runs the operation
// that received ctx, or nil. The store commits it or rolls it back.
func Tx(ctx context.Context) *sql.Tx {
	tx, _ := ctx.Value(txContextKey{}).(*sql.Tx)
	return tx
}

func (s *Store) check() error {
	if s == nil || s.backend == nil {
		return errors.New("idempotency: the Store must come from NewMemoryStore or NewSQLStore")
	}
	return nil
}

func checkKey(key string) error {
	if key == "" {
		return fmt.Errorf("%w: the key is missing", ErrInvalidKey)
	}
	return checkText("key", key)
}

// checkText admits only what every store keeps unchanged.
func checkText(name, text string) error {
	if len(text) > MaxKeyLen {
		return fmt.Errorf("%w: the %s has %d bytes, and the limit is %d", ErrInvalidKey, name, len(text), MaxKeyLen)
	}
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Errorf("%w: the %s must be UTF-8 with no control characters", ErrInvalidKey, name)
	}
	return nil
}

// setting refuses a negative value, and replaces zero with the default.
func setting[T int | time.Duration](name string, value *T, byDefault T) error {
	if *value < 0 {
		return fmt.Errorf("idempotency: %s is %v; it must be zero or more", name, *value)
	}
	if *value == 0 {
		*value = byDefault
	}
	return nil
}
