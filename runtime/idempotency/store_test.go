//go:build go1.25

package idempotency_test

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/internal/expect"
	"github.com/resilvet/resilvet/runtime/resil"
)

// What all stores share is tested in the e2e module, which has database drivers.

func newStore(t *testing.T, c idempotency.MemoryConfig) *idempotency.Store {
	t.Helper()
	store, err := idempotency.NewMemoryStore(c)
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func TestFullStoreKeepsLiveRecords(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := newStore(t, idempotency.MemoryConfig{TTL: time.Hour, MaxBytes: 10_000})
		runs := 0
		once := func(key int) error {
			_, err := store.Once(t.Context(), idempotency.Request{Key: strconv.Itoa(key)}, func(context.Context) ([]byte, error) {
				runs++
				return make([]byte, 5000), nil
			})
			return err
		}
		for round := range 3 {
			expect.Is(t, once(1), nil)
			expect.Is(t, once(2), nil)
			expect.Is(t, once(3), idempotency.ErrUnavailable)
			time.Sleep(time.Hour - time.Nanosecond)
			expect.Is(t, once(1), nil)
			expect.Equal(t, "runs", runs, 2*(round+1))
			time.Sleep(time.Nanosecond)
		}
	})
}

func TestCallersCannotChangeAStoredResult(t *testing.T) {
	store := newStore(t, idempotency.MemoryConfig{})
	for range 3 {
		got, err := store.Once(t.Context(), idempotency.Request{Key: "k"}, func(context.Context) ([]byte, error) { return []byte("paid"), nil })
		expect.Is(t, err, nil)
		expect.Equal(t, "value", string(got.Value), "paid")
		clear(got.Value)
	}
}

func TestInvalidKeys(t *testing.T) {
	store := newStore(t, idempotency.MemoryConfig{})
	longest := strings.Repeat("k", idempotency.MaxKeyLen)
	for _, tc := range []struct {
		req  idempotency.Request
		want error
	}{
		{idempotency.Request{Tenant: "Zoë's shop", Key: longest}, nil},
		{idempotency.Request{}, idempotency.ErrInvalidKey},
		{idempotency.Request{Key: longest + "k"}, idempotency.ErrInvalidKey},
		{idempotency.Request{Key: "a\x00"}, idempotency.ErrInvalidKey},
		{idempotency.Request{Key: "\xff"}, idempotency.ErrInvalidKey},
		{idempotency.Request{Tenant: longest + "k", Key: "k"}, idempotency.ErrInvalidKey},
	} {
		ran := false
		_, err := store.Once(t.Context(), tc.req, func(context.Context) ([]byte, error) { ran = true; return nil, nil })
		expect.Is(t, err, tc.want)
		expect.Equal(t, "ran", ran, tc.want == nil)
	}
}

func TestInvalidSettingsAreNamed(t *testing.T) {
	store, db := newStore(t, idempotency.MemoryConfig{}), new(sql.DB)
	for want, err := range map[string]error{
		"MemoryConfig.TTL":              errOf(idempotency.NewMemoryStore(idempotency.MemoryConfig{TTL: -1})),
		"MemoryConfig.MaxBytes":         errOf(idempotency.NewMemoryStore(idempotency.MemoryConfig{MaxBytes: -1})),
		"db is nil":                     errOf(idempotency.NewSQLStore(t.Context(), nil, idempotency.SQLConfig{})),
		"SQLConfig.Dialect":             errOf(idempotency.NewSQLStore(t.Context(), db, idempotency.SQLConfig{})),
		"SQLConfig.TTL":                 errOf(idempotency.NewSQLStore(t.Context(), db, idempotency.SQLConfig{Dialect: idempotency.SQLite, TTL: -1})),
		"MiddlewareConfig.Tenant":       errOf(idempotency.Middleware(store, idempotency.MiddlewareConfig{})),
		"MiddlewareConfig.MaxBodyBytes": errOf(idempotency.Middleware(store, idempotency.MiddlewareConfig{Tenant: user, MaxBodyBytes: -1})),
		"NewMemoryStore":                errOf(idempotency.Middleware(nil, idempotency.MiddlewareConfig{Tenant: user})),
		"NewSQLStore":                   errOf(new(idempotency.Store).Once(t.Context(), idempotency.Request{Key: "k"}, nil)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}

func errOf[T any](_ T, err error) error { return err }

func TestNewKey(t *testing.T) {
	uuid := regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`)
	seen := map[string]bool{}
	for range 100 {
		key := idempotency.NewKey()
		if !uuid.MatchString(key) || seen[key] {
			t.Fatalf("%s is not a new UUID", key)
		}
		seen[key] = true
	}
}

func TestDoSaysWhenTheOutcomeIsUnknown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stack, err := resil.New(resil.Config{Retry: &resil.Retry{}})
		expect.Is(t, err, nil)
		for failure, want := range map[error]bool{
			nil:                           false,
			context.DeadlineExceeded:      true,
			idempotency.ErrInFlight:       true,
			idempotency.ErrMismatch:       false,
			&resil.StatusError{Code: 402}: false,
			&resil.StatusError{Code: 409}: false,
			&resil.StatusError{Code: 409, RetryAfter: time.Second}: true,
		} {
			_, err := idempotency.Do(t.Context(), stack, "order-7", func(ctx context.Context) (int, error) {
				expect.Equal(t, "key", idempotency.Key(ctx), "order-7")
				return 0, failure
			})
			expect.Is(t, err, failure)
			var unknown *idempotency.OutcomeUnknownError
			expect.Equal(t, "error holds the key", errors.As(err, &unknown) && unknown.Key == "order-7", want)
			expect.Equal(t, "IsOutcomeUnknown", resil.IsOutcomeUnknown(err), want)
		}
		expect.Is(t, errOf(idempotency.Do[int](t.Context(), stack, "", nil)), idempotency.ErrInvalidKey)
	})
}
