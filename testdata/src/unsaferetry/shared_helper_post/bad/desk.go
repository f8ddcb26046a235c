// Package desk posts for no answer through a helper that repeats every request.
package desk

import (
	"net/http"
	"strings"
	"time"
)

func send(hc *http.Client, method, path, body string) (resp *http.Response, err error) {
	for range 3 {
		req, _ := http.NewRequest(method, "https://desk.example.com"+path, strings.NewReader(body))
		if resp, err = hc.Do(req); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

func Forecast(hc *http.Client, body string) error {
	_, err := send(hc, "POST", "/forecast", body) // want `POST /forecast.*\b3\b`
	return err
}
