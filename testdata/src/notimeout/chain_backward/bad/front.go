// Command front applies a chain of middleware that sets no deadline.
package main

import (
	"net/http"
	"slices"
)

func limit(n http.Handler) http.Handler { return n }

func chain(h http.Handler, ms ...func(http.Handler) http.Handler) http.Handler {
	for _, m := range slices.Backward(ms) {
		h = m(h)
	}
	return h
}

func get(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequestWithContext(r.Context(), "GET", "https://a.example.com", nil)
	http.DefaultClient.Do(req) // want `GET a\.example\.com can wait for ever: http\.DefaultClient has no timeout and the`
}

func main() {
	mux := http.NewServeMux()
	mux.HandleFunc("/", get)
	http.ListenAndServe(":80", chain(mux, limit))
}
