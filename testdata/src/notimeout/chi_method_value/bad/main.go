// Package main registers a method value whose query runs under the request's context,
// which has no deadline.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/jackc/pgx/v5/pgxpool"
)

func main() {
	pool, err := pgxpool.New(context.Background(), "postgres://app@db/shop?connect_timeout=5") // want `pgxpool\.New.*SELECT.*api\.stock`
	if err != nil {
		log.Fatal(err)
	}
	a := &api{pool: pool}
	r := chi.NewRouter()
	r.Use(middleware.Recoverer)
	r.Route("/v1", func(r chi.Router) {
		r.Get("/stock/{sku}", a.stock)
	})
	log.Fatal(http.ListenAndServe(":8080", r))
}

type api struct{ pool *pgxpool.Pool }

func (a *api) stock(w http.ResponseWriter, r *http.Request) {
	var n int
	if err := a.pool.QueryRow(r.Context(), "SELECT n FROM stock WHERE sku = $1", chi.URLParam(r, "sku")).Scan(&n); err != nil {
		http.Error(w, "unavailable", http.StatusBadGateway)
		return
	}
	fmt.Fprint(w, n)
}
