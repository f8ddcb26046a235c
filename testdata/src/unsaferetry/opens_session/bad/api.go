// Package api repeats a POST that adds to a collection.
package api

import (
	"net/http"
	"time"
)

func Open(hc *http.Client) (err error) {
	for range 3 {
		var resp *http.Response
		if resp, err = hc.Post("https://api.example.com/v1/cli/tickets", "application/json", nil); err == nil { // want `POST /v1/cli/tickets`
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}
