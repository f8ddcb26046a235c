// Package api is silent: a method wraps the router that the constructor has built.
package api

import (
	"net/http"
	"time"
)

type Server struct{ mux *http.ServeMux }

func New() *Server {
	s := &Server{mux: http.NewServeMux()}
	s.mux.HandleFunc("GET /quote", quote)
	return s
}

func (s *Server) Run() error {
	return http.ListenAndServe(":8080", http.TimeoutHandler(s.mux, 5*time.Second, "slow"))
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
