// Package web builds its client, and with it the breaker, in each request.
package web

import (
	"net/http"

	"example.com/cases/policyscope/client_built_in_handler/bad/upstream"
)

func Routes(mux *http.ServeMux, addr string) {
	mux.HandleFunc("GET /ready", func(w http.ResponseWriter, r *http.Request) {
		c := upstream.New() // want `gobreaker breaker.*dropped`
		if err := c.Check(r.Context(), addr); err != nil {
			w.WriteHeader(http.StatusBadGateway)
		}
	})
}
