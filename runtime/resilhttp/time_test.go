//go:build go1.25

package resilhttp_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/internal/expect"
	"github.com/resilvet/resilvet/runtime/resil"
	"github.com/resilvet/resilvet/runtime/resilhttp"
)

// These tests need a fake clock, which cannot run beside a real network.

const url = "https://pay.example/charges"

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func fakeClient(c resil.Config, base roundTripper) *http.Client {
	return must(resilhttp.NewClient(resilhttp.Config{Stack: must(resil.New(c)), Base: base, KeyedHosts: []string{"PAY.example:443"}}))
}

func respond(status int, retryAfter string) *http.Response {
	return &http.Response{StatusCode: status, Header: http.Header{"Retry-After": {retryAfter}}, Body: http.NoBody}
}

func TestRetryAfter(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"3":                             3 * time.Second,
		"Sat, 01 Jan 2000 00:00:05 GMT": 5 * time.Second, // the fake clock starts at midnight
		"Fri, 31 Dec 1999 00:00:00 GMT": 100 * time.Millisecond,
		"-3":                            100 * time.Millisecond,
		"soon":                          100 * time.Millisecond,
		"11":                            0,
		"99999999999999999999999":       0,
	} {
		synctest.Test(t, func(t *testing.T) {
			client := fakeClient(resil.Config{Timeout: 10 * time.Second, Retry: &resil.Retry{Attempts: 2, Jitter: resil.NoJitter}},
				func(*http.Request) (*http.Response, error) { return respond(429, value), nil })
			began := time.Now()
			_, err := call(client, request(t.Context(), "GET", url, nil))
			expect.Equal(t, "status", statusOf(err), 429)
			expect.Equal(t, "wait for "+value, time.Since(began), want)
		})
	}
}

func TestTimedOutWriteIsRepeatedOnlyWithAKey(t *testing.T) {
	for key, want := range map[string]int64{"": 1, "k": 3} {
		synctest.Test(t, func(t *testing.T) {
			var attempts atomic.Int64
			client := fakeClient(resil.Config{Retry: quickRetry, AttemptTimeout: time.Second}, func(r *http.Request) (*http.Response, error) {
				attempts.Add(1)
				expect.Equal(t, "time left", r.Header.Get(resilhttp.TimeoutHeader), "1000")
				<-r.Context().Done()
				return nil, r.Context().Err()
			})
			_, err := call(client, request(idempotency.WithKey(t.Context(), key), "POST", url, strings.NewReader("4999")))
			expect.Is(t, err, context.DeadlineExceeded)
			expect.Equal(t, "is a timeout", os.IsTimeout(err), true)
			expect.Equal(t, "attempts", attempts.Load(), want)
		})
	}
}

func TestLateFailureDoesNotReplaceTheLastResponse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var attempts atomic.Int64
		late := &closeCounter{Reader: strings.NewReader("late")}
		client := fakeClient(resil.Config{Retry: quickRetry, AttemptTimeout: time.Second}, func(*http.Request) (*http.Response, error) {
			if attempts.Add(1) == 1 {
				time.Sleep(1200 * time.Millisecond)
				return &http.Response{StatusCode: 400, Body: late}, nil
			}
			time.Sleep(500 * time.Millisecond)
			return respond(404, ""), nil
		})
		_, err := call(client, request(t.Context(), "GET", url, nil))
		expect.Equal(t, "status", statusOf(err), 404)
		synctest.Wait()
		expect.Equal(t, "times that the late body was closed", late.closed, 1)
	})
}

func TestCancellationDuringAWaitIsAnError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := fakeClient(resil.Config{Retry: quickRetry}, func(*http.Request) (*http.Response, error) { return respond(503, "5"), nil })
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		resp, err := client.Do(request(ctx, "GET", url, nil))
		if err == nil {
			resp.Body.Close()
		}
		expect.Is(t, err, context.Canceled)
	})
}

func TestStalledBodyTimesOut(t *testing.T) {
	for want, c := range map[time.Duration]resil.Config{
		time.Second:      {Timeout: time.Second},
		2 * time.Second:  {AttemptTimeout: 2 * time.Second},
		30 * time.Second: {},
	} {
		synctest.Test(t, func(t *testing.T) {
			client := fakeClient(c, func(r *http.Request) (*http.Response, error) {
				body, w := io.Pipe()
				context.AfterFunc(r.Context(), func() { w.CloseWithError(r.Context().Err()) })
				return &http.Response{StatusCode: 200, Body: body}, nil
			})
			began := time.Now()
			_, err := call(client, request(t.Context(), "GET", url, nil))
			expect.Is(t, err, context.DeadlineExceeded)
			expect.Equal(t, "time taken", time.Since(began), want)
		})
	}
}

func TestDeadlineMiddleware(t *testing.T) {
	for value, want := range map[string]struct {
		status int
		left   time.Duration
	}{
		"":                        {200, time.Minute},
		"250":                     {200, 250 * time.Millisecond},
		"99999999999999999999999": {200, time.Minute},
		"0":                       {504, 0},
		"-1":                      {400, 0},
		"1s":                      {400, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			r, w := httptest.NewRequestWithContext(ctx, "GET", "/", nil), httptest.NewRecorder()
			r.Header.Set(resilhttp.TimeoutHeader, value)
			var left time.Duration
			resilhttp.Deadline(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				deadline, _ := r.Context().Deadline()
				left = time.Until(deadline)
			})).ServeHTTP(w, r)
			expect.Equal(t, "status for "+value, w.Code, want.status)
			expect.Equal(t, "time left for "+value, left, want.left)
		})
	}
}
