package loops

import (
	"context"
	"database/sql"
	"net/http"
)

// The fix takes the last use of an import.
func Handle(db *sql.DB) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if db.PingContext(context.Background()) != nil {
			w.WriteHeader(http.StatusBadGateway)
		}
	}
}
