// Package api never applies its middleware.
package api

import (
	"net/http"
)

type Server struct {
	mux        *http.ServeMux
	middleware []func(http.Handler) http.Handler
}

func New(middleware ...func(http.Handler) http.Handler) *Server {
	s := &Server{http.NewServeMux(), middleware}
	s.mux.HandleFunc("/quote", quote)
	return s
}

func (s *Server) Run() error {
	var handler http.Handler = s.mux
	return http.ListenAndServe(":8080", handler)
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
