// Package api asks for a minute behind the five seconds that it has chosen.
package api

import (
	"context"
	"database/sql"
	"net/http"
	"time"

	"example.com/cases/timeoutbudget/own_limit_through_middleware/bad/limit"
)

func Routes(db *sql.DB) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/report", limit.To(5*time.Second, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), time.Minute) // want `a timeout of 1m is asked for inside one of 5s`
		defer cancel()
		_ = db.PingContext(ctx)
	})))
	return mux
}
