// Package shop is silent: it detaches on purpose.
package shop

import (
	"context"
	"database/sql"
	"net/http"
)

type Carts struct{ DB *sql.DB }

func (c Carts) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if _, err := c.DB.ExecContext(context.WithoutCancel(r.Context()), "DELETE FROM carts WHERE id = $1", r.PathValue("id")); err != nil {
		w.WriteHeader(http.StatusBadGateway)
	}
}
