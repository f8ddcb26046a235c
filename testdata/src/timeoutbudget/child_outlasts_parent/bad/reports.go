// Package reports grants its rebuild five minutes under a handler deadline of ten
// seconds, so the rebuild is always cut off after ten. Constructed.
package reports

import (
	"context"
	"database/sql"
	"net/http"
	"time"
)

const (
	requestTimeout = 10 * time.Second
	rebuildTimeout = 5 * time.Minute
)

type Handler struct{ DB *sql.DB }

func (h Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
	defer cancel()
	if err := h.DB.PingContext(ctx); err != nil {
		http.Error(w, "database unavailable", http.StatusServiceUnavailable)
		return
	}
	if err := h.rebuild(ctx); err != nil {
		http.Error(w, "rebuild failed", http.StatusInternalServerError)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (h Handler) rebuild(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, rebuildTimeout) // want `\b5m.*\b10s.*Handler\.ServeHTTP`
	defer cancel()
	_, err := h.DB.ExecContext(ctx, `REFRESH MATERIALIZED VIEW sales_summary`)
	return err
}
