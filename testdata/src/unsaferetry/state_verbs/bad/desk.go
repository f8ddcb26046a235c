// Package desk repeats a POST that neither its path nor its function shows to be harmless.
package desk

import (
	"net/http"
	"strings"
	"time"
)

func TicketEscalate(hc *http.Client, body string) (err error) {
	for range 3 {
		if _, err = hc.Post("https://desk.example.com/ticket", "text/plain", strings.NewReader(body)); err == nil { // want `POST /ticket.*\b3\b`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
