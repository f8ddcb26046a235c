// Package api is silent: the handler asks for less than its route allows.
package api

import (
	"context"
	"database/sql"
	"net/http"
	"time"

	"example.com/cases/timeoutbudget/own_limit_through_middleware/good/limit"
)

func Routes(db *sql.DB) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/report", limit.To(5*time.Second, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), time.Second)
		defer cancel()
		_ = db.PingContext(ctx)
	})))
	return mux
}
