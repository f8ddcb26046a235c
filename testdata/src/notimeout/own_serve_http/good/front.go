// Package front is silent: its own ServeHTTP sets a deadline before it routes.
package front

import (
	"context"
	"net/http"
	"time"
)

type S struct{ mux *http.ServeMux }

func New() *S { s := &S{http.NewServeMux()}; s.mux.HandleFunc("/", s.get); return s }

func (s *S) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, c := context.WithTimeout(r.Context(), time.Second)
	defer c()
	s.mux.ServeHTTP(w, r.WithContext(ctx))
}

func (s *S) get(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequestWithContext(r.Context(), "GET", "https://a.example.com", nil)
	if resp, err := http.DefaultClient.Do(req); err == nil {
		resp.Body.Close()
	}
}
