// Package server is silent: middleware that is out of sight may set a deadline.
package server

import (
	"context"
	"log"
	"net/http"
)

type Server struct {
	middleware []func(http.Handler) http.Handler
}

func (s *Server) Use(wrap func(http.Handler) http.Handler) { s.middleware = append(s.middleware, wrap) }

func (s *Server) Run() error {
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { log.Print(fetch(r.Context())) })
	var handler http.Handler = mux
	for _, wrap := range s.middleware {
		handler = wrap(handler)
	}
	return http.ListenAndServe(":8080", handler)
}

func fetch(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://items.example.com/ping", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
