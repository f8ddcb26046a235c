// Package front is silent: the deadline is configured.
package front

import (
	"net/http"
	"time"
)

func get(w http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequestWithContext(r.Context(), "GET", "https://a.example.com", nil)
	http.DefaultClient.Do(req)
}

func Serve(d time.Duration) error {
	mux := http.NewServeMux()
	mux.HandleFunc("/", get)
	var h http.Handler = mux
	if d > 0 {
		h = http.TimeoutHandler(h, d, "")
	}
	return http.ListenAndServe(":80", h)
}
