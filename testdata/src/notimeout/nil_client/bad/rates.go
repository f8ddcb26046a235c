// Package rates calls through a client that it has built with no timeout.
package rates

import "net/http"

type source struct{ client *http.Client }

func Today() (*http.Response, error) {
	s := &source{client: &http.Client{}} // want `GET /today.*Today`
	req, err := http.NewRequest("GET", "https://rates.example.com/today", nil)
	if err != nil {
		return nil, err
	}
	return s.client.Do(req)
}
