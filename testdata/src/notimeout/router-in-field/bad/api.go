// Package api serves the router in its field with no deadline.
package api

import (
	"net/http"
)

type Server struct{ mux *http.ServeMux }

func New() *Server {
	s := &Server{mux: http.NewServeMux()}
	s.mux.HandleFunc("GET /quote", quote)
	return s
}

func (s *Server) Run() error {
	return http.ListenAndServe(":8080", s.mux)
}

func quote(w http.ResponseWriter, r *http.Request) {
	req, err := http.NewRequestWithContext(r.Context(), http.MethodGet, "https://quotes.example.com/today", nil)
	if err != nil {
		return
	}
	if resp, err := http.DefaultClient.Do(req); err == nil { // want `GET /today can wait for ever: http\.DefaultClient has no timeout and the`
		resp.Body.Close()
	}
}
