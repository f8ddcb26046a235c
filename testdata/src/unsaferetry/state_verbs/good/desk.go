// Package desk is silent: the verb after the noun says that it sets a state.
package desk

import (
	"net/http"
	"strings"
	"time"
)

func TicketEdit(hc *http.Client, body string) (err error) {
	for range 3 {
		if _, err = hc.Post("https://desk.example.com/ticket", "text/plain", strings.NewReader(body)); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
