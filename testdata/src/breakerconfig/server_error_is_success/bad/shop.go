// Package shop never looks at the status inside its breaker.
package shop

import (
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var (
	client  = &http.Client{Timeout: time.Second}
	breaker = gobreaker.NewCircuitBreaker[string](gobreaker.Settings{})
)

func Banner(url string) (string, error) {
	text, err := breaker.Execute(func() (string, error) { // want `gobreaker.*5xx`
		resp, err := client.Get(url)
		if err != nil {
			return "", err
		}
		defer resp.Body.Close()
		return resp.Header.Get("Banner"), nil
	})
	if err != nil {
		return "Welcome", nil
	}
	return text, nil
}
