// Package chirouter uses chi.
package chirouter

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

func unbounded(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/items", nil)
	_, err := http.DefaultClient.Do(req) // want "notimeout: "
	return err
}

func bounded(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/items", nil)
	_, err := http.DefaultClient.Do(req)
	return err
}

func Serve() error {
	r := chi.NewRouter()
	r.Use(middleware.Logger, middleware.Recoverer)
	r.Get("/open", func(_ http.ResponseWriter, req *http.Request) { _ = unbounded(req.Context()) })
	r.Route("/api", func(r chi.Router) {
		r.Use(middleware.Timeout(time.Second))
		r.Get("/stock", func(_ http.ResponseWriter, req *http.Request) { _ = bounded(req.Context()) })
	})
	r.With(middleware.Timeout(time.Second)).Get("/one", func(_ http.ResponseWriter, req *http.Request) { _ = bounded(req.Context()) })
	return http.ListenAndServe(":8080", r)
}
