// Package dashboard is silent: it only routes to a dependency's handler.
package dashboard

import (
	"net/http"

	"example.com/parcels/core"
)

func Routes(page core.Dashboard) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/", page)
	return mux
}
