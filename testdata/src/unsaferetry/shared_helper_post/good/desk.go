// Package desk is silent: a POST that is made for its answer, with no other sign of a write, is taken for a query.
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

func Forecast(hc *http.Client, body string) (*http.Response, error) {
	return send(hc, "POST", "/forecast", body)
}
