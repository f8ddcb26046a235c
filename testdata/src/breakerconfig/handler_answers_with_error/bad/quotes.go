// Package quotes passes its breaker's rejection on to its client.
package quotes

import (
	"database/sql"
	"fmt"
	"net/http"

	"github.com/sony/gobreaker"
)

type Handler struct {
	db      *sql.DB
	circuit *gobreaker.CircuitBreaker
}

func New(db *sql.DB) *Handler {
	return &Handler{db, gobreaker.NewCircuitBreaker(gobreaker.Settings{})}
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	price, err := h.circuit.Execute(func() (any, error) { // want `has no fallback`
		var price int
		err := h.db.QueryRowContext(r.Context(), "SELECT price FROM quotes").Scan(&price)
		return price, err
	})
	if err != nil {
		http.Error(w, "no quote", http.StatusServiceUnavailable)
		return
	}
	if _, err := fmt.Fprintln(w, price); err != nil {
		http.Error(w, "cannot write", http.StatusInternalServerError)
	}
}
