// Package profile is silent: the name has been changed elsewhere, and has to be saved even if the client goes away.
package profile

import (
	"context"
	"database/sql"
	"net/http"
)

type Server struct {
	DB   *sql.DB
	Chat *http.Client
}

func (s *Server) Rename(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequestWithContext(r.Context(), "PUT", "https://chat.example.com/name", nil)
	resp, err := s.Chat.Do(req)
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	resp.Body.Close()
	_, _ = s.DB.ExecContext(context.Background(), "UPDATE users SET name = $1", r.FormValue("name"))
}
