//go:build go1.25

package idempotency_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/internal/expect"
)

func user(r *http.Request) string { return r.Header.Get("User") }

// A service is a guarded handler that counts its runs.
type service struct {
	http.Handler
	runs int
}

func newService(t *testing.T, store *idempotency.Store, h http.HandlerFunc) *service {
	guard, err := idempotency.Middleware(store, idempotency.MiddlewareConfig{Tenant: user, MaxBodyBytes: 100})
	if err != nil {
		t.Fatal(err)
	}
	s := new(service)
	s.Handler = guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.runs++
		h(w, r)
	}))
	return s
}

type call struct{ method, path, user, key, body string }

var charge = call{"POST", "/charges", "ann", "k", "4999"}

func (s *service) serve(ctx context.Context, c call) *httptest.ResponseRecorder {
	r := httptest.NewRequestWithContext(ctx, c.method, c.path, strings.NewReader(c.body))
	r.Header.Set("User", c.user)
	r.Header.Set(idempotency.Header, c.key)
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func echo(w http.ResponseWriter, r *http.Request) {
	w.Header()["Link"] = []string{"caf\xe9", "b"}
	w.Header().Set("Set-Cookie", "session=1")
	w.WriteHeader(http.StatusEarlyHints)
	w.WriteHeader(http.StatusCreated)
	w.Header().Set("Too-Late", "true")
	_, _ = io.Copy(w, r.Body)
}

func TestReplay(t *testing.T) {
	s := newService(t, newStore(t, idempotency.MemoryConfig{}), echo)
	c := charge
	c.body = "\r\n\x00\xff\r\n\r\n"
	links := []string{"caf\xe9", "b"}
	for _, header := range []http.Header{
		{"Link": links, "Set-Cookie": {"session=1"}},
		{"Link": links, idempotency.ReplayedHeader: {"true"}},
	} {
		w := s.serve(t.Context(), c)
		expect.Equal(t, "status", w.Code, 201)
		expect.Equal(t, "header", w.Header(), header)
		expect.Equal(t, "body", w.Body.String(), c.body)
	}
	expect.Equal(t, "runs", s.runs, 1)
}

func TestReplayKeepsOuterHeaders(t *testing.T) {
	s := newService(t, newStore(t, idempotency.MemoryConfig{}), func(w http.ResponseWriter, _ *http.Request) { w.Header().Add("Vary", "Accept") })
	guarded := s.Handler
	for _, id := range []string{"first", "second"} {
		s.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Request-Id", id)
			w.Header().Set("Vary", "Origin")
			guarded.ServeHTTP(w, r)
		})
		header := s.serve(t.Context(), charge).Header()
		expect.Equal(t, "Request-Id", header["Request-Id"], []string{id})
		expect.Equal(t, "Vary", header["Vary"], []string{"Origin", "Accept"})
	}
}

func TestRequestAfterACharge(t *testing.T) {
	for name, tc := range map[string]struct {
		call         call
		status, runs int
	}{
		"another key":      {call{"POST", "/charges", "ann", "k2", "4999"}, 200, 2},
		"another tenant":   {call{"POST", "/charges", "bob", "k", "1"}, 200, 2},
		"a shifted tenant": {call{"POST", "/charges", "an", "nk", "4999"}, 200, 2},
		"another body":     {call{"POST", "/charges", "ann", "k", "1"}, 422, 1},
		"another query":    {call{"POST", "/charges?x", "ann", "k", "4999"}, 422, 1},
		"another method":   {call{"PATCH", "/charges", "ann", "k", "4999"}, 422, 1},
		"a read":           {call{"GET", "/charges", "ann", "k", ""}, 200, 2},
		"no key":           {call{"POST", "/charges", "ann", "", "4999"}, 400, 1},
		"a long key":       {call{"POST", "/charges", "ann", strings.Repeat("k", 256), ""}, 400, 1},
		"the largest body": {call{"POST", "/charges", "ann", "k2", strings.Repeat("9", 100)}, 200, 2},
		"too large a body": {call{"POST", "/charges", "ann", "k2", strings.Repeat("9", 101)}, 413, 1},
	} {
		s := newService(t, newStore(t, idempotency.MemoryConfig{}), func(http.ResponseWriter, *http.Request) {})
		s.serve(t.Context(), charge)
		expect.Equal(t, name+": status", s.serve(t.Context(), tc.call).Code, tc.status)
		expect.Equal(t, name+": runs", s.runs, tc.runs)
	}
}

func TestWhichResponsesAreStored(t *testing.T) {
	for status, runs := range map[int]int{402: 1, 500: 1, 503: 1, 408: 2, 425: 2, 429: 2} {
		s := newService(t, newStore(t, idempotency.MemoryConfig{}), func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
		for range 2 {
			expect.Equal(t, "status", s.serve(t.Context(), charge).Code, status)
		}
		expect.Equal(t, "runs for "+http.StatusText(status), s.runs, runs)
	}
}

func TestOperationOutlivesItsClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newService(t, newStore(t, idempotency.MemoryConfig{}), func(w http.ResponseWriter, r *http.Request) {
			time.Sleep(time.Second)
			expect.Is(t, r.Context().Err(), nil)
			_, bounded := r.Context().Deadline()
			expect.Equal(t, "has its deadline", bounded, true)
			echo(w, r)
		})
		ctx, hangUp := context.WithTimeout(t.Context(), time.Minute)
		go s.serve(ctx, charge)
		synctest.Wait()
		hangUp()

		w := s.serve(t.Context(), charge)
		expect.Equal(t, "status in flight", w.Code, 409)
		expect.Equal(t, "Retry-After", w.Header().Get("Retry-After"), "1")
		time.Sleep(2 * time.Second)
		expect.Equal(t, "status afterwards", s.serve(t.Context(), charge).Code, 201)
		expect.Equal(t, "runs", s.runs, 1)
	})
}

func TestHandlerDoesNotRunIfTheStoreFails(t *testing.T) {
	s := newService(t, newStore(t, idempotency.MemoryConfig{MaxBytes: 1}), echo)
	expect.Equal(t, "status", s.serve(t.Context(), charge).Code, 503)
	expect.Equal(t, "runs", s.runs, 0)
}

func TestResponseIsSentThoughItCannotBeRecorded(t *testing.T) {
	store := newStore(t, idempotency.MemoryConfig{})
	s := newService(t, store, func(w http.ResponseWriter, r *http.Request) {
		expect.Is(t, store.Forget(r.Context(), charge.user, charge.key), nil)
		echo(w, r)
	})
	expect.Equal(t, "status", s.serve(t.Context(), charge).Code, 201)
}

func TestOversizedResponseIsNeverCutShort(t *testing.T) {
	s := newService(t, newStore(t, idempotency.MemoryConfig{}), func(w http.ResponseWriter, _ *http.Request) {
		for range 3 {
			_, _ = w.Write(make([]byte, 50))
		}
	})
	for range 2 {
		w := s.serve(t.Context(), charge)
		expect.Equal(t, "status", w.Code, 500)
		expect.Equal(t, "names the limit", strings.Contains(w.Body.String(), "MaxBodyBytes"), true)
	}
	expect.Equal(t, "runs", s.runs, 1)
}
