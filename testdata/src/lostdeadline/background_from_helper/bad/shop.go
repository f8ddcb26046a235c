// Package shop replaces its request's context.
package shop

import (
	"context"
	"database/sql"
	"net/http"
)

type Carts struct{ DB *sql.DB }

func (c Carts) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if _, err := c.DB.ExecContext(root(), "DELETE FROM carts WHERE id = $1", r.PathValue("id")); err != nil { // want `DELETE.*root\(\).*r\.Context`
		w.WriteHeader(http.StatusBadGateway)
	}
}

func root() context.Context { return context.Background() }
