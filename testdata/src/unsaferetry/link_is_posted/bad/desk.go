// Package desk repeats a POST of a link, which is a thing to publish and no query.
package desk

import (
	"net/http"
	"strings"
	"time"
)

func PostLink(hc *http.Client, body string) (err error) {
	for range 3 {
		if _, err = hc.Post("https://desk.example.com/board", "text/plain", strings.NewReader(body)); err == nil { // want `POST /board.*\b3\b`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
