// Package shop is silent: it allows one probe.
package shop

import (
	"errors"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var (
	client  = &http.Client{Timeout: time.Second}
	breaker = gobreaker.NewCircuitBreaker[string](gobreaker.Settings{MaxRequests: 1})
)

func Banner(url string) (string, error) {
	text, err := breaker.Execute(func() (string, error) {
		resp, err := client.Get(url)
		if err != nil {
			return "", err
		}
		defer resp.Body.Close()
		if resp.StatusCode >= 500 {
			return "", errors.New(resp.Status)
		}
		return resp.Header.Get("Banner"), nil
	})
	if err != nil {
		return "Welcome", nil
	}
	return text, nil
}
