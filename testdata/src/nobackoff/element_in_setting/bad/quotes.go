// Package quotes sends one request again at once.
package quotes

import (
	"net/http"
)

func Fetch(client *http.Client, token string) (resp *http.Response, err error) {
	for range 3 { // want `GET /today is tried up to 3 times by the loop in`
		req, _ := http.NewRequest("GET", "https://quotes.example.com/today", nil)
		req.Header.Set("X-Api-Key", token)
		if resp, err = client.Do(req); err == nil {
			break
		}
	}
	return resp, err
}
