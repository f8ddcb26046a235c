// Package api is silent: a session that is opened twice lapses.
package api

import (
	"net/http"
	"time"
)

func Open(hc *http.Client) (err error) {
	for range 3 {
		var resp *http.Response
		if resp, err = hc.Post("https://api.example.com/v1/cli/sessions", "application/json", nil); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}
