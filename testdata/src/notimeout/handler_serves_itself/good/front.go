// Package front is silent: its client has a timeout.
package front

import (
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Minute}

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
		if resp, err := client.Get("https://news.example.com/today"); err == nil {
			defer resp.Body.Close()
			io.Copy(w, resp.Body)
		}
	})
	return http.ListenAndServe(":8080", mux)
}
