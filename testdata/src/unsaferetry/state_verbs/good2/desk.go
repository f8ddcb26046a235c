// Package desk is silent: to pause a ticket twice is to pause it once.
package desk

import (
	"net/http"
	"strings"
	"time"
)

func TicketEscalate(hc *http.Client, body string) (err error) {
	for range 3 {
		if _, err = hc.Post("https://desk.example.com/ticket/pause", "text/plain", strings.NewReader(body)); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
