// Package profile is silent: another package has changed the name, which has to be saved even if the client goes away.
package profile

import (
	"context"
	"database/sql"
	"net/http"

	"example.com/cases/lostdeadline/completes_a_change/good2/chat"
)

type Server struct {
	DB   *sql.DB
	Chat *http.Client
	Name string
}

func (s *Server) Rename(w http.ResponseWriter, r *http.Request) {
	if err := chat.Rename(s.Chat, s.Name); err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	_, _ = s.DB.ExecContext(context.Background(), "UPDATE users SET name = $1, agent = $2", s.Name, r.UserAgent())
}
