// Package gorilla uses gorilla/mux.
package gorilla

import (
	"context"
	"net/http"
	"time"

	"github.com/gorilla/mux"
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

func Open() error {
	r := mux.NewRouter()
	r.HandleFunc("/stock", func(_ http.ResponseWriter, req *http.Request) { _ = unbounded(req.Context()) }).Methods("GET")
	return http.ListenAndServe(":8080", r)
}

func Timed() error {
	r := mux.NewRouter()
	r.Use(func(next http.Handler) http.Handler { return http.TimeoutHandler(next, time.Second, "") })
	r.HandleFunc("/stock", func(_ http.ResponseWriter, req *http.Request) { _ = bounded(req.Context()) })
	return http.ListenAndServe(":8080", r)
}
