package resilhttp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/resil"
)

const (
	defaultTimeout = 30 * time.Second
	// maxDrain is the most that is read from a failed response to save its connection.
	maxDrain = 64 << 10
)

// An exchange is one request and its attempts. An attempt that has timed out
// can outlive its turn, and even RoundTrip, so one whose context has ended
// leaves the exchange alone.
type exchange struct {
	base       http.RoundTripper
	req        *http.Request
	key        string
	repeatable bool

	mu        sync.Mutex
	bodyTaken bool           // whether base has req.Body, and so will close it
	failure   *http.Response // of the latest attempt; the caller's if no attempt follows
}

func (x *exchange) attempt(ctx context.Context) (*http.Response, error) {
	deadline, ok := ctx.Deadline()
	if !ok {
		deadline = time.Now().Add(defaultTimeout)
	}
	// ctx ends with the attempt, but the response body is read after that.
	sendCtx, cancel := context.WithDeadline(x.req.Context(), deadline)
	resp, err := x.send(ctx, sendCtx)
	if err != nil {
		cancel()
		return nil, err
	}
	if resp.StatusCode == http.StatusSwitchingProtocols || resp.Body == nil {
		cancel() // an upgraded connection is the caller's, and must stay writable
	} else {
		resp.Body = &body{resp.Body, resp.Body, cancel}
	}
	if resp.StatusCode < http.StatusBadRequest {
		return resp, nil
	}

	if x.repeatable && resp.Body != nil && resil.IsTransientStatus(resp.StatusCode) {
		buffer(resp)
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if ctx.Err() == nil {
		x.failure = resp
	} else {
		discard(resp)
	}
	return nil, statusError(resp)
}

func (x *exchange) send(ctx, sendCtx context.Context) (*http.Response, error) {
	var connected atomic.Bool
	req, err := x.prepare(ctx, httptrace.WithClientTrace(sendCtx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	}))
	if err != nil {
		return nil, err
	}
	resp, err := x.base.RoundTrip(req)
	if err != nil && connected.Load() {
		// net/http does not export its errors for a lost connection or stream.
		err = resil.Transient(err)
	}
	return resp, err
}

// prepare drops the previous attempt's response, and returns the next request.
func (x *exchange) prepare(ctx, sendCtx context.Context) (*http.Request, error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	discard(x.failure)
	x.failure = nil

	req := x.req.Clone(sendCtx)
	if x.bodyTaken && hasBody(req) {
		var err error
		if req.Body, err = req.GetBody(); err != nil {
			return nil, resil.Permanent(fmt.Errorf("resilhttp: rewind the request body: %w", err))
		}
	}
	x.bodyTaken = true
	if req.Header == nil {
		req.Header = http.Header{}
	}
	setTimeoutHeader(req)
	if x.key != "" {
		req.Header.Set(idempotency.Header, x.key)
	}
	if !isRead(req.Method) {
		preventReplay(req)
	}
	return req, nil
}

// preventReplay stops net/http from sending a keyed write again by itself when a
// reused connection breaks. It would do so to any host, and if it then could not
// connect, would report only that, as though the write had never been sent.
func preventReplay(req *http.Request) {
	for _, name := range []string{idempotency.Header, "X-Idempotency-Key"} {
		values, keyed := req.Header[name]
		switch {
		case !keyed:
		case hasBody(req):
			req.GetBody = nil
		default:
			// It looks only for the canonical spelling; servers accept any.
			delete(req.Header, name)
			req.Header[strings.ToLower(name)] = values
		}
	}
}

func (x *exchange) takeFailure() *http.Response {
	x.mu.Lock()
	defer x.mu.Unlock()
	resp := x.failure
	x.failure = nil
	return resp
}

// close closes what neither base nor the caller has taken.
func (x *exchange) close() {
	x.mu.Lock()
	defer x.mu.Unlock()
	discard(x.failure)
	if !x.bodyTaken && x.req.Body != nil {
		_ = x.req.Body.Close()
	}
}

func discard(resp *http.Response) {
	if resp != nil && resp.Body != nil {
		_ = resp.Body.Close()
	}
}

// buffer drains a short body into memory. That frees its connection for the next
// attempt, and keeps the body for the caller in case there is none.
func buffer(resp *http.Response) {
	var head bytes.Buffer
	rest := resp.Body
	if _, err := io.CopyN(&head, rest, maxDrain+1); errors.Is(err, io.EOF) {
		discard(resp)
		resp.Body = io.NopCloser(&head)
	} else {
		// The rest is long, or will repeat its error to whoever reads on.
		resp.Body = &body{io.MultiReader(&head, rest), rest, func() {}}
	}
}

// A body is a response body that ends its request's context when it is closed.
type body struct {
	io.Reader
	closer io.Closer
	cancel context.CancelFunc
}

func (b *body) Close() error {
	defer b.cancel()
	return b.closer.Close()
}
