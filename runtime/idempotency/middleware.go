package idempotency

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"

	"github.com/resilvet/resilvet/runtime/resil"
)

// ReplayedHeader is set to "true" on a response that comes from the store.
const ReplayedHeader = "Idempotent-Replayed"

// MiddlewareConfig holds the settings of [Middleware].
type MiddlewareConfig struct {
	// Tenant returns who is calling, as established by authentication. It is
	// required, since callers that share a tenant can replay each other's
	// responses. A service with one caller may return "".
	Tenant func(*http.Request) string
	// MaxBodyBytes limits the body of a request (413 beyond it) and of a
	// response (replaced by a 500 beyond it). Zero means 1 MiB.
	MaxBodyBytes int
}

// Middleware returns a wrapper that runs a handler once for each key, and
// replays its response to duplicates. It guards POST and PATCH; requests with
// other methods pass straight through.
//
// It answers 400 to a missing or invalid key, 422 to a key that was used with
// another method, URL or body, 409 to a duplicate in flight, and 503 if the
// store fails. In none of these cases does the handler run.
//
// Every response is stored, except that 408, 425 and 429 free the key. In a
// transactional store any 4xx or 5xx undoes the handler's changes, and a 5xx
// frees the key too. The response is buffered, so the handler cannot stream.
func Middleware(store *Store, c MiddlewareConfig) (func(http.Handler) http.Handler, error) {
	if c.Tenant == nil {
		return nil, errors.New("idempotency: MiddlewareConfig.Tenant is nil; it must say whose key a request carries")
	}
	if err := errors.Join(store.check(), setting("MiddlewareConfig.MaxBodyBytes", &c.MaxBodyBytes, 1<<20)); err != nil {
		return nil, err
	}
	return func(next http.Handler) http.Handler { return &guard{c, store, next} }, nil
}

type guard struct {
	MiddlewareConfig
	store *Store
	next  http.Handler
}

var errRepeatable = errors.New("idempotency: the request had no effect")

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost && r.Method != http.MethodPatch {
		g.next.ServeHTTP(w, r)
		return
	}
	payload, body, err := g.read(w, r)
	if err != nil {
		var tooLarge *http.MaxBytesError
		if errors.As(err, &tooLarge) {
			http.Error(w, fmt.Sprintf("idempotency: the request body is over %d bytes", tooLarge.Limit), http.StatusRequestEntityTooLarge)
		} else {
			http.Error(w, "idempotency: the request body could not be read", http.StatusBadRequest)
		}
		return
	}

	var fresh *response
	var transactional bool
	result, err := g.store.Once(r.Context(), Request{g.Tenant(r), r.Header.Get(Header), payload}, func(ctx context.Context) (_ []byte, err error) {
		transactional = Tx(ctx) != nil
		if !transactional {
			var cancel context.CancelFunc
			ctx, cancel = outliveClient(ctx)
			defer cancel()
		}
		inner := r.WithContext(ctx)
		inner.Body = io.NopCloser(bytes.NewReader(body))
		if fresh, err = g.handle(inner, w.Header()); err != nil {
			return nil, err
		}
		return fresh.encode(), nil
	})

	switch {
	case fresh != nil && (err == nil || errors.Is(err, errRepeatable)):
		fresh.send(w)
	case fresh != nil && !transactional:
		// The effect stands, so the client should learn of it.
		logFailure(r, err)
		fresh.send(w)
	case err != nil:
		refuse(w, r, err)
	default:
		replay(w, r, result.Value)
	}
}

// outliveClient keeps only the deadline of ctx. A client that hangs up is about
// to retry, and needs a result to replay rather than an operation cut in half.
func outliveClient(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithDeadline(context.WithoutCancel(ctx), deadline)
	}
	return context.WithCancel(context.WithoutCancel(ctx))
}

// read returns all that identifies the request, and the part that is its body.
func (g *guard) read(w http.ResponseWriter, r *http.Request) (payload, body []byte, err error) {
	buf := bytes.NewBufferString(r.Method + " " + r.URL.RequestURI() + "\n")
	start := buf.Len()
	if r.Body != nil {
		_, err = buf.ReadFrom(http.MaxBytesReader(w, r.Body, int64(g.MaxBodyBytes)))
	}
	return buf.Bytes(), buf.Bytes()[start:], err
}

// handle runs the handler. It returns errRepeatable beside a response that
// should be sent but not stored.
func (g *guard) handle(r *http.Request, outer http.Header) (*response, error) {
	ctx, tx := r.Context(), Tx(r.Context())
	if tx != nil {
		if _, err := tx.ExecContext(ctx, "SAVEPOINT resil_handler"); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
	}
	resp := capture(g.next, r, outer, g.MaxBodyBytes)
	switch {
	case resil.IsOutcomeUnknownStatus(resp.status):
		if tx != nil {
			return resp, NoEffect(errRepeatable)
		}
	case resil.IsTransientStatus(resp.status):
		return resp, NoEffect(errRepeatable)
	case resp.status >= http.StatusBadRequest && tx != nil:
		// This also revives a PostgreSQL transaction after a failed statement.
		if _, err := tx.ExecContext(ctx, "ROLLBACK TO SAVEPOINT resil_handler"); err != nil {
			return nil, err
		}
	}
	return resp, nil
}

func replay(w http.ResponseWriter, r *http.Request, stored []byte) {
	resp, err := decodeResponse(stored)
	if err != nil {
		refuse(w, r, fmt.Errorf("idempotency: unreadable stored response: %w", err))
		return
	}
	w.Header().Set(ReplayedHeader, "true")
	resp.send(w)
}

// refuse answers with the status for err. A store's own errors go only to the log.
func refuse(w http.ResponseWriter, r *http.Request, err error) {
	switch {
	case errors.Is(err, ErrInvalidKey):
		http.Error(w, Header+": "+err.Error(), http.StatusBadRequest)
	case errors.Is(err, ErrMismatch):
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
	case errors.Is(err, ErrInFlight):
		w.Header().Set("Retry-After", "1")
		http.Error(w, err.Error(), http.StatusConflict)
	default:
		if r.Context().Err() == nil {
			logFailure(r, err)
		}
		http.Error(w, ErrUnavailable.Error(), http.StatusServiceUnavailable)
	}
}

func logFailure(r *http.Request, err error) {
	slog.ErrorContext(r.Context(), "idempotency: request not recorded", "key", r.Header.Get(Header), "err", err)
}
