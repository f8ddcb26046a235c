package stores

import (
	"context"
	"errors"
	"io"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/resil"
)

type operation = func(context.Context) ([]byte, error)

var charge = idempotency.Request{Tenant: "ann", Key: "k", Payload: []byte("4999")}

func returns(value string, err error) operation {
	return func(context.Context) ([]byte, error) { return []byte(value), err }
}

func mustNotRun(t *testing.T) operation {
	return func(context.Context) ([]byte, error) {
		t.Error("the operation ran")
		return nil, nil
	}
}

// eachStore runs test on the store in memory and on every database.
func eachStore(t *testing.T, ttl time.Duration, test func(t *testing.T, store *idempotency.Store, transactional bool)) {
	t.Run("memory", func(t *testing.T) {
		store, err := idempotency.NewMemoryStore(idempotency.MemoryConfig{TTL: ttl})
		require.NoError(t, err)
		test(t, store, false)
	})
	eachDatabase(t, func(t *testing.T, d database) {
		d.Config.TTL = ttl
		test(t, d.replica(t).Store, d.Config.Transactional)
	})
}

func TestHundredDuplicatesRunOnce(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		replicas := make([]replica, 4)
		for i := range replicas {
			replicas[i].db = d.open(t)
		}
		together(len(replicas), func(i int) { // they race to create the table, too
			var err error
			replicas[i].Store, err = idempotency.NewSQLStore(t.Context(), replicas[i].db, d.Config)
			assert.NoError(t, err)
		})

		var runs, replays, inFlight atomic.Int64
		send := func(i int) {
			r := replicas[i%len(replicas)]
			got, err := r.Once(t.Context(), charge, func(ctx context.Context) ([]byte, error) {
				runs.Add(1)
				time.Sleep(20 * time.Millisecond)
				return r.bookCharge(ctx)
			})
			if errors.Is(err, idempotency.ErrInFlight) {
				inFlight.Add(1)
			} else if assert.NoError(t, err) && assert.Equal(t, "receipt", string(got.Value)) && got.Replayed {
				replays.Add(1)
			}
		}
		together(100, send)
		t.Logf("%d ran, %d in flight, %d replayed", runs.Load(), inFlight.Load(), replays.Load())
		assert.EqualValues(t, 99, inFlight.Load()+replays.Swap(0))
		together(100, send)
		assert.EqualValues(t, 100, replays.Load(), "replays must not get in each other's way")
		assert.EqualValues(t, 1, runs.Load())
		assert.Equal(t, 1, d.count(t, "ledger"))
	})
}

func TestConsumerHandlesEachEventOnce(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		r := d.replica(t)
		together(60, func(i int) {
			event := idempotency.Request{Tenant: "billing", Key: "event-" + strconv.Itoa(i%20)}
			_, err := r.Once(t.Context(), event, func(ctx context.Context) ([]byte, error) { return nil, r.book(ctx, 1) })
			if !errors.Is(err, idempotency.ErrInFlight) {
				assert.NoError(t, err)
			}
		})
		assert.Equal(t, 20, d.count(t, "ledger"))
	})
}

func TestKeyIsScopedAndBound(t *testing.T) {
	eachStore(t, 0, func(t *testing.T, store *idempotency.Store, _ bool) {
		other := charge
		other.Payload = []byte("1")
		_, err := store.Once(t.Context(), charge, func(context.Context) ([]byte, error) {
			_, err := store.Once(t.Context(), charge, mustNotRun(t))
			assert.ErrorIs(t, err, idempotency.ErrInFlight)
			_, err = store.Once(t.Context(), other, mustNotRun(t))
			assert.ErrorIs(t, err, idempotency.ErrMismatch)
			return []byte("12\x00\xff"), nil
		})
		require.NoError(t, err)

		got, err := store.Once(t.Context(), charge, mustNotRun(t))
		assert.NoError(t, err)
		assert.Equal(t, idempotency.Result{Value: []byte("12\x00\xff"), Replayed: true}, got)
		_, err = store.Once(t.Context(), other, mustNotRun(t))
		assert.ErrorIs(t, err, idempotency.ErrMismatch)

		other.Tenant = "Zoë's; --"
		for _, replayed := range []bool{false, true} {
			got, err = store.Once(t.Context(), other, returns("007", nil))
			assert.NoError(t, err)
			assert.Equal(t, idempotency.Result{Value: []byte("007"), Replayed: replayed}, got)
		}
	})
}

func TestKeyAfterAFailure(t *testing.T) {
	eachStore(t, 0, func(t *testing.T, store *idempotency.Store, transactional bool) {
		for key, tc := range map[string]struct {
			op           operation
			maybeApplied bool
		}{
			"no effect":     {returns("", idempotency.NoEffect(errors.New("declined"))), false},
			"later step":    {returns("", resil.ErrOpen), true},
			"lost response": {returns("", io.ErrUnexpectedEOF), true},
			"panic":         {func(context.Context) ([]byte, error) { panic("boom") }, true},
		} {
			req := idempotency.Request{Key: key}
			if key == "panic" {
				assert.PanicsWithValue(t, "boom", func() { _, _ = store.Once(t.Context(), req, tc.op) })
			} else {
				_, err := store.Once(t.Context(), req, tc.op)
				assert.Error(t, err, key)
			}
			if tc.maybeApplied && !transactional {
				_, err := store.Once(t.Context(), req, mustNotRun(t))
				assert.ErrorIs(t, err, idempotency.ErrInFlight, key)
				assert.NoError(t, store.Forget(t.Context(), "", key))
			}
			got, err := store.Once(t.Context(), req, returns("second", nil))
			assert.NoError(t, err, key)
			assert.Equal(t, idempotency.Result{Value: []byte("second")}, got, key)
		}
	})
}

func TestLedgerAndRecordAgreeWhenTheCallerLeaves(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		r := d.replica(t)
		ctx, cancel := context.WithCancel(t.Context())
		_, _ = r.Once(ctx, charge, func(ctx context.Context) ([]byte, error) {
			defer cancel()
			return r.bookCharge(ctx)
		})
		require.EventuallyWithT(t, func(c *assert.CollectT) {
			_, err := r.Once(t.Context(), charge, r.bookCharge)
			assert.NoError(c, err)
		}, 10*time.Second, 10*time.Millisecond)
		assert.Equal(t, 1, d.count(t, "ledger"))
	})
}

func TestCallerThatLeavesDuringTheClaimHoldsNoKey(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		r := d.replica(t)
		// Sweep the deadline across the statements of the claim.
		for i := range 100 {
			req, ran := idempotency.Request{Key: strconv.Itoa(i)}, false
			ctx, cancel := context.WithTimeout(t.Context(), time.Duration(i)*10*time.Microsecond)
			_, _ = r.Once(ctx, req, func(context.Context) ([]byte, error) { ran = true; return nil, nil })
			cancel()
			require.EventuallyWithT(t, func(c *assert.CollectT) {
				_, err := r.Once(t.Context(), req, returns("", nil))
				assert.NoError(c, err, "ran: %v", ran)
			}, 10*time.Second, time.Millisecond)
		}
	})
}

const shortTTL = 50 * time.Millisecond

func TestRecordsExpire(t *testing.T) {
	eachStore(t, shortTTL, func(t *testing.T, store *idempotency.Store, _ bool) {
		for _, payload := range []string{"first", "second"} {
			got, err := store.Once(t.Context(), idempotency.Request{Key: "k", Payload: []byte(payload)}, returns(payload, nil))
			assert.NoError(t, err)
			assert.Equal(t, idempotency.Result{Value: []byte(payload)}, got)
			time.Sleep(shortTTL)
		}
	})
}

func TestExpiredRowsAreDeleted(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		d.Config.TTL = time.Nanosecond
		r := d.replica(t)
		for i := range 130 {
			_, err := r.Once(t.Context(), idempotency.Request{Key: strconv.Itoa(i)}, returns("", nil))
			require.NoError(t, err)
		}
		assert.Less(t, d.count(t, "resil_idempotency_v1"), 10)
	})
}

func TestFormerOwnerLeavesTheRecordAlone(t *testing.T) {
	eachStore(t, 0, func(t *testing.T, store *idempotency.Store, transactional bool) {
		if transactional {
			return // no one can take a key from an open transaction
		}
		for key, ending := range map[string]error{"completes": nil, "releases": idempotency.NoEffect(resil.ErrOpen)} {
			req := idempotency.Request{Key: key}
			_, err := store.Once(t.Context(), req, func(ctx context.Context) ([]byte, error) {
				assert.NoError(t, store.Forget(ctx, "", key))
				_, err := store.Once(ctx, req, returns("new owner", nil))
				assert.NoError(t, err)
				return []byte("former owner"), ending
			})
			assert.Equal(t, ending == nil, errors.Is(err, idempotency.ErrNotRecorded))
			got, err := store.Once(t.Context(), req, mustNotRun(t))
			assert.NoError(t, err)
			assert.Equal(t, "new owner", string(got.Value))
		}
	})
}

func TestOperationDoesNotRunIfTheStoreFails(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		r := d.replica(t)
		alter := func(statement string) {
			_, err := r.db.ExecContext(t.Context(), "ALTER TABLE resil_idempotency_v1 "+statement)
			require.NoError(t, err)
		}
		alter("RENAME COLUMN owner TO broken") // reads work, and writes fail
		_, err := r.Once(t.Context(), charge, mustNotRun(t))
		assert.ErrorIs(t, err, idempotency.ErrUnavailable)
		alter("RENAME COLUMN broken TO owner")
		_, err = r.Once(t.Context(), charge, r.bookCharge)
		assert.NoError(t, err, "the failure must not hold the key")

		require.NoError(t, r.db.Close())
		_, err = r.Once(t.Context(), idempotency.Request{Key: "another"}, mustNotRun(t))
		assert.ErrorIs(t, err, idempotency.ErrUnavailable)
	})
}

func TestDuplicateOnAnotherReplicaDoesNotWait(t *testing.T) {
	eachDatabase(t, func(t *testing.T, d database) {
		first, second := d.replica(t), d.replica(t)
		duplicate := make(chan error, 1)
		// SQLite has one writer, so there the duplicate waits, and gets a replay.
		waits := d.Config.Transactional && d.Config.Dialect == idempotency.SQLite
		_, err := first.Once(t.Context(), charge, func(ctx context.Context) ([]byte, error) {
			go func() {
				_, err := second.Once(t.Context(), charge, mustNotRun(t))
				duplicate <- err
			}()
			if !waits {
				assert.ErrorIs(t, <-duplicate, idempotency.ErrInFlight)
			}
			return first.bookCharge(ctx)
		})
		assert.NoError(t, err)
		if waits {
			assert.NoError(t, <-duplicate)
		}
	})
}
