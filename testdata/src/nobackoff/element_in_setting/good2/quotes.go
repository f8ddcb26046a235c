// Package quotes is silent: a helper gives each round another credential.
package quotes

import (
	"net/http"
)

func Fetch(client *http.Client, tokens []string) (resp *http.Response, err error) {
	for _, token := range tokens {
		req, _ := http.NewRequest("GET", "https://quotes.example.com/today", nil)
		authorize(req, token)
		if resp, err = client.Do(req); err == nil {
			break
		}
	}
	return resp, err
}

func authorize(req *http.Request, token string) { req.Header.Set("X-Api-Key", token) }
