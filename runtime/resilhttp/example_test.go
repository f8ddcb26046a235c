package resilhttp_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"time"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/resil"
	"github.com/resilvet/resilvet/runtime/resilhttp"
)

// losingFirstResponse serves the first request, but drops its connection.
func losingFirstResponse(h http.Handler) http.Handler {
	var lost atomic.Bool
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !lost.Swap(true) {
			h.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		h.ServeHTTP(w, r)
	})
}

// A charge commits and its response is lost. The retry gets the stored response.
func Example() {
	store, err := idempotency.NewMemoryStore(idempotency.MemoryConfig{})
	if err != nil {
		log.Fatal(err)
	}
	once, err := idempotency.Middleware(store, idempotency.MiddlewareConfig{
		Tenant: func(*http.Request) string { return "shop" },
	})
	if err != nil {
		log.Fatal(err)
	}
	charge := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		deadline, ok := r.Context().Deadline()
		fmt.Println("charged, within the client's deadline:", ok && time.Until(deadline) <= 10*time.Second)
		w.WriteHeader(http.StatusCreated)
	})
	server := httptest.NewServer(losingFirstResponse(resilhttp.Deadline(once(charge))))
	defer server.Close()

	stack, err := resil.New(resil.Config{Timeout: 10 * time.Second, Retry: &resil.Retry{}})
	if err != nil {
		log.Fatal(err)
	}
	client, err := resilhttp.NewClient(resilhttp.Config{Stack: stack, KeyedHosts: []string{server.Listener.Addr().String()}})
	if err != nil {
		log.Fatal(err)
	}
	ctx := idempotency.WithKey(context.Background(), idempotency.NewKey())
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, server.URL, strings.NewReader("4999"))
	if err != nil {
		log.Fatal(err)
	}
	resp, err := client.Do(req)
	if err != nil {
		log.Fatal(err)
	}
	defer resp.Body.Close()
	fmt.Println(resp.Status, "replayed:", resp.Header.Get(idempotency.ReplayedHeader))
	// Output:
	// charged, within the client's deadline: true
	// 201 Created replayed: true
}
