// Package audit asks for a failed page again at once.
package audit

import (
	"encoding/json"
	"net/http"
)

type page struct {
	Events    []string
	NextToken string
}

func Events(hc *http.Client) (all []string, err error) {
	for token := ""; ; { // want `GET /events.*Events`
		p, err := read(hc, token)
		if err != nil {
			continue
		}
		all = append(all, p.Events...)
		if p.NextToken == "" {
			return all, nil
		}
		token = p.NextToken
	}
}

func read(hc *http.Client, token string) (p page, err error) {
	resp, err := hc.Get("https://audit.example.com/events?from=" + token)
	if err != nil {
		return p, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&p)
	return p, err
}
