// Package wiring wraps its router in middleware that only logs.
package wiring

import (
	"net/http"

	"example.com/cases/notimeout/middleware-of-another-package/bad/chain"
)

func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /quote", quote)
	return chain.Log(mux)
}

func quote(w http.ResponseWriter, r *http.Request) {
	req, err := http.NewRequestWithContext(r.Context(), http.MethodGet, "https://quotes.example.com/today", nil)
	if err != nil {
		return
	}
	if resp, err := http.DefaultClient.Do(req); err == nil { // want `can wait for ever`
		resp.Body.Close()
	}
}
