// Package main is fine: the router's middleware gives each request a deadline.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/jackc/pgx/v5/pgxpool"
)

func main() {
	pool, err := pgxpool.New(context.Background(), "postgres://app@db/shop?connect_timeout=5")
	if err != nil {
		log.Fatal(err)
	}
	a := &api{pool: pool}
	r := chi.NewRouter()
	r.Use(middleware.Recoverer, middleware.Timeout(5*time.Second))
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
