// Package front makes a deadline, and hands the request on without it.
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
	_ = ctx
	s.mux.ServeHTTP(w, r)
}

func (s *S) get(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequestWithContext(r.Context(), "GET", "https://a.example.com", nil)
	if resp, err := http.DefaultClient.Do(req); err == nil { // want `GET a\.example\.com can wait for ever: http\.DefaultClient has no timeout and the`
		resp.Body.Close()
	}
}
