// Package api is silent: the middleware that it is given may set a deadline.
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
	for _, wrap := range s.middleware {
		handler = wrap(handler)
	}
	return http.ListenAndServe(":8080", handler)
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
