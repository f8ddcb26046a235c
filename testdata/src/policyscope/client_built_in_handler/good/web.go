// Package web is fine: the client is built once for the route.
package web

import (
	"net/http"

	"example.com/cases/policyscope/client_built_in_handler/good/upstream"
)

func Routes(mux *http.ServeMux, addr string) {
	c := upstream.New()
	mux.HandleFunc("GET /ready", func(w http.ResponseWriter, r *http.Request) {
		if err := c.Check(r.Context(), addr); err != nil {
			w.WriteHeader(http.StatusBadGateway)
		}
	})
}
