// Package wiring is silent: the middleware around its router sets a deadline.
package wiring

import (
	"net/http"

	"example.com/cases/notimeout/middleware-of-another-package/good/chain"
)

func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /quote", quote)
	return chain.Deadline(mux)
}

func quote(w http.ResponseWriter, r *http.Request) {
	req, err := http.NewRequestWithContext(r.Context(), http.MethodGet, "https://quotes.example.com/today", nil)
	if err != nil {
		return
	}
	if resp, err := http.DefaultClient.Do(req); err == nil {
		resp.Body.Close()
	}
}
