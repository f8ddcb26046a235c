// Command front is silent: the chain sets a deadline.
package main

import (
	"net/http"
	"slices"
	"time"
)

func limit(n http.Handler) http.Handler { return http.TimeoutHandler(n, time.Second, "slow") }

func chain(h http.Handler, ms ...func(http.Handler) http.Handler) http.Handler {
	for _, m := range slices.Backward(ms) {
		h = m(h)
	}
	return h
}

func get(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequestWithContext(r.Context(), "GET", "https://a.example.com", nil)
	http.DefaultClient.Do(req)
}

func main() {
	mux := http.NewServeMux()
	mux.HandleFunc("/", get)
	http.ListenAndServe(":80", chain(mux, limit))
}
