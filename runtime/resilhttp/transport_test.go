//go:build go1.25

package resilhttp_test

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/internal/expect"
	"github.com/resilvet/resilvet/runtime/resil"
	"github.com/resilvet/resilvet/runtime/resilhttp"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var quickRetry = &resil.Retry{Delay: time.Millisecond}

type server struct {
	*httptest.Server
	requests, connections atomic.Int64
}

// newServer passes h the number of each request, counted from 1.
func newServer(t *testing.T, h func(n int64, w http.ResponseWriter, r *http.Request)) *server {
	s := new(server)
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { h(s.requests.Add(1), w, r) }))
	s.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			s.connections.Add(1)
		}
	}
	s.Start()
	t.Cleanup(s.Close)
	return s
}

func (s *server) client(c resil.Config, keyedHosts ...string) *http.Client {
	return must(resilhttp.NewClient(resilhttp.Config{Stack: must(resil.New(c)), Base: s.Client().Transport, KeyedHosts: keyedHosts}))
}

// call returns the response's body, and the error from the client or from CheckStatus.
func call(c *http.Client, req *http.Request) (string, error) {
	resp, err := c.Do(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	return string(body), cmp.Or(err, resilhttp.CheckStatus(resp))
}

func request(ctx context.Context, method, url string, body io.Reader) *http.Request {
	return must(http.NewRequestWithContext(ctx, method, url, body))
}

func statusOf(err error) int {
	if status := new(resil.StatusError); errors.As(err, &status) {
		return status.Code
	}
	return 0
}

func TestWhatIsRepeated(t *testing.T) {
	const declared, other = "127.0.0.1", "127.0.0.1:1"
	for name, tc := range map[string]struct {
		method, keyedHost, contextKey, headerKey string
		stream                                   bool
		status                                   int
		requests                                 int64
		sentKey                                  string
	}{
		"GET":                       {method: "GET", requests: 3},
		"GET that gets 404":         {method: "GET", status: 404, requests: 1},
		"GET that gets 429":         {method: "GET", status: 429, requests: 3},
		"GET with a key in context": {method: "GET", keyedHost: declared, contextKey: "k", requests: 3},
		"PUT":                       {method: "PUT", requests: 3},
		"PUT of a stream":           {method: "PUT", stream: true, requests: 1},
		"DELETE":                    {method: "DELETE", requests: 3},
		"POST":                      {method: "POST", keyedHost: declared, requests: 1},
		"PATCH":                     {method: "PATCH", requests: 1},
		"POST, key in context":      {method: "POST", keyedHost: declared, contextKey: "k", requests: 3, sentKey: "k"},
		"POST, key in header":       {method: "POST", keyedHost: declared, contextKey: "k", headerKey: "h", requests: 3, sentKey: "h"},
		"keyed POST of a stream":    {method: "POST", keyedHost: declared, contextKey: "k", stream: true, requests: 1, sentKey: "k"},
		"undeclared, in context":    {method: "POST", keyedHost: other, contextKey: "k", requests: 1},
		"undeclared, in header":     {method: "POST", keyedHost: other, headerKey: "h", requests: 1, sentKey: "h"},
	} {
		t.Run(name, func(t *testing.T) {
			status := cmp.Or(tc.status, 503)
			s := newServer(t, func(_ int64, w http.ResponseWriter, r *http.Request) {
				expect.Equal(t, "request body", string(must(io.ReadAll(r.Body))), "payload")
				expect.Equal(t, "key", r.Header.Get(idempotency.Header), tc.sentKey)
				http.Error(w, "sorry", status)
			})
			var body io.Reader = strings.NewReader("payload")
			if tc.stream {
				body = io.MultiReader(body)
			}
			req := request(idempotency.WithKey(t.Context(), tc.contextKey), tc.method, s.URL, body)
			if tc.headerKey != "" {
				req.Header.Set(idempotency.Header, tc.headerKey)
			}
			before := req.Header.Clone()

			got, err := call(s.client(resil.Config{Retry: quickRetry}, cmp.Or(tc.keyedHost, other)), req)
			expect.Equal(t, "status", statusOf(err), status)
			expect.Equal(t, "last response's body", got, "sorry\n")
			expect.Equal(t, "requests", s.requests.Load(), tc.requests)
			expect.Equal(t, "connections", s.connections.Load(), 1)
			expect.Equal(t, "caller's header", req.Header, before)
			var unknown *idempotency.OutcomeUnknownError
			expect.Equal(t, "outcome unknown, with the key", errors.As(err, &unknown) && unknown.Key == tc.sentKey, tc.method != "GET")
		})
	}
}

func TestNetHTTPDoesNotReplayAWrite(t *testing.T) {
	for _, body := range []string{"", "payload"} {
		s := newServer(t, func(n int64, _ http.ResponseWriter, r *http.Request) {
			expect.Equal(t, "key", r.Header.Get(idempotency.Header), "k")
			_, _ = io.Copy(io.Discard, r.Body)
			if n == 2 { // on a reused connection
				panic(http.ErrAbortHandler)
			}
		})
		client := s.client(resil.Config{Retry: quickRetry})
		var err error
		for range 2 {
			req := request(t.Context(), "POST", s.URL, strings.NewReader(body))
			req.Header.Set(idempotency.Header, "k")
			_, err = call(client, req)
		}
		expect.Equal(t, "requests", s.requests.Load(), 2)
		expect.Equal(t, "outcome unknown", resil.IsOutcomeUnknown(err), true)
	}
}

func TestFailureAfterARedirectedWrite(t *testing.T) {
	for method, want := range map[string]bool{"POST": true, "GET": false} {
		s := newServer(t, func(n int64, w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/receipt")
			w.WriteHeader([]int{303, 302, 429}[n-1])
		})
		_, err := call(s.client(resil.Config{}), request(t.Context(), method, s.URL, nil))
		expect.Equal(t, "status", statusOf(err), 429)
		expect.Equal(t, "outcome unknown after "+method, resil.IsOutcomeUnknown(err), want)
	}
}

func TestResetHTTP2StreamIsRepeated(t *testing.T) {
	var requests atomic.Int64
	s := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) == 1 {
			panic(http.ErrAbortHandler)
		}
		_, _ = io.WriteString(w, r.Proto)
	}))
	s.EnableHTTP2 = true
	s.StartTLS()
	defer s.Close()
	got, err := call(must(resilhttp.NewClient(resilhttp.Config{Base: s.Client().Transport})), request(t.Context(), "GET", s.URL, nil))
	expect.Is(t, err, nil)
	expect.Equal(t, "body", got, "HTTP/2.0")
}

func TestLongFailureBodyIsWhole(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	s := newServer(t, func(_ int64, w http.ResponseWriter, _ *http.Request) { http.Error(w, long, http.StatusBadGateway) })
	s.Client().Transport.(*http.Transport).MaxConnsPerHost = 1 // a body left open would block the next attempt
	got, err := call(s.client(resil.Config{Retry: quickRetry}), request(t.Context(), "GET", s.URL, nil))
	expect.Equal(t, "status", statusOf(err), 502)
	expect.Equal(t, "length", len(got), len(long)+1)
	expect.Equal(t, "requests", s.requests.Load(), 3)
}

func TestBodyCanBeReadAfterTheStackReturns(t *testing.T) {
	returned := make(chan struct{})
	s := newServer(t, func(_ int64, w http.ResponseWriter, _ *http.Request) {
		expect.Is(t, http.NewResponseController(w).Flush(), nil)
		<-returned
		_, _ = io.WriteString(w, "late")
	})
	resp, err := s.client(resil.Config{Timeout: time.Hour, AttemptTimeout: time.Minute}).Do(request(t.Context(), "GET", s.URL, nil))
	close(returned)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	expect.Equal(t, "body", string(must(io.ReadAll(resp.Body))), "late")
}

func TestUpgradedConnectionIsWritable(t *testing.T) {
	s := newServer(t, func(_ int64, w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Connection", "Upgrade")
		w.Header().Set("Upgrade", "echo")
		w.WriteHeader(http.StatusSwitchingProtocols)
		conn, buffered, err := http.NewResponseController(w).Hijack()
		expect.Is(t, err, nil)
		defer conn.Close()
		_, _ = io.CopyN(conn, buffered, 4)
	})
	resp, err := s.client(resil.Config{}).Do(request(t.Context(), "GET", s.URL, nil))
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	must(io.WriteString(resp.Body.(io.Writer), "ping"))
	expect.Equal(t, "echo", string(must(io.ReadAll(resp.Body))), "ping")
}

func TestOuterRetryDoesNotMultiplyTheClients(t *testing.T) {
	s := newServer(t, func(_ int64, w http.ResponseWriter, _ *http.Request) { w.WriteHeader(503) })
	client := s.client(resil.Config{Retry: quickRetry})
	client.Timeout = time.Minute
	_, err := resil.Do(t.Context(), must(resil.New(resil.Config{Retry: quickRetry})), func(ctx context.Context) (string, error) {
		return call(client, request(ctx, "GET", s.URL, nil))
	})
	expect.Equal(t, "status", statusOf(err), 503)
	expect.Equal(t, "requests", s.requests.Load(), 3)
}

type closeCounter struct {
	io.Reader
	closed int
}

func (c *closeCounter) Close() error { c.closed++; return nil }

func TestBreakerSeesStatuses(t *testing.T) {
	s := newServer(t, func(n int64, w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader([]int{404, 500}[n-1])
	})
	client := s.client(resil.Config{Retry: quickRetry, Breaker: &resil.Breaker{Window: 1}})
	for _, status := range []int{404, 500} {
		_, err := call(client, request(t.Context(), "POST", s.URL, nil))
		expect.Equal(t, "status", statusOf(err), status)
	}
	body := &closeCounter{Reader: strings.NewReader("unsent")}
	_, err := call(client, request(t.Context(), "PUT", s.URL, body))
	expect.Is(t, err, resil.ErrOpen)
	expect.Equal(t, "outcome unknown", resil.IsOutcomeUnknown(err), false)
	expect.Equal(t, "times that the unsent body was closed", body.closed, 1)
}

func TestInvalidHostsAreNamed(t *testing.T) {
	for host, valid := range map[string]bool{
		"pay.example": true, "pay.example:8443": true, "[::1]:80": true,
		"": false, ":80": false, "https://pay.example": false, "pay.example/v1": false, "*.example": false, "pay.example:http": false,
	} {
		_, err := resilhttp.NewClient(resilhttp.Config{KeyedHosts: []string{host}})
		expect.Equal(t, "accepts "+host, err == nil, valid)
		if err != nil && !strings.Contains(err.Error(), "KeyedHosts") {
			t.Errorf("%v does not name the setting", err)
		}
	}
}
