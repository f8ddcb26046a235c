// Package desk is silent: the name says that the POST is a search.
package desk

import (
	"net/http"
	"strings"
	"time"
)

func PostSearch(hc *http.Client, body string) (err error) {
	for range 3 {
		if _, err = hc.Post("https://desk.example.com/board", "text/plain", strings.NewReader(body)); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
