// Package front has two handlers that pass each request to one another, and a route with no deadline.
package front

import (
	"io"
	"net/http"
)

var client = http.DefaultClient

type (
	public   struct{ http.Handler }
	internal struct{ http.Handler }
)

func Serve() error {
	outer := new(public)
	outer.Handler = &internal{outer}
	mux := http.NewServeMux()
	mux.Handle("/old/", outer)
	mux.HandleFunc("/news", func(w http.ResponseWriter, _ *http.Request) {
		if resp, err := client.Get("https://news.example.com/today"); err == nil { // want `GET /today.*http\.DefaultClient`
			defer resp.Body.Close()
			io.Copy(w, resp.Body)
		}
	})
	return http.ListenAndServe(":8080", mux)
}
