// Package audit lists all pages again at once when one fails. The listing can succeed, since a cursor may be empty.
package audit

import (
	"encoding/json"
	"net/http"
)

type page struct {
	Events    []string
	NextToken string
}

func Export(hc *http.Client) (all []string, err error) {
	for range 3 { // want `GET /events.*\b3\b.*Export`
		if all, err = events(hc); err == nil {
			break
		}
	}
	return all, err
}

func events(hc *http.Client) (all []string, err error) {
	for token := ""; ; {
		p, err := read(hc, token)
		if err != nil {
			return nil, err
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
