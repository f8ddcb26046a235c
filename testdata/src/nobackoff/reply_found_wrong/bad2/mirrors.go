// Package mirrors repeats at once a request whose reply is empty.
package mirrors

import (
	"encoding/json"
	"errors"
	"net/http"
)

type listing struct {
	Items []string
}

func All(hc *http.Client) (items []string, err error) {
	for range 3 { // want `GET /mirrors.*\b3\b.*All`
		if items, err = fetch(hc); err == nil {
			break
		}
	}
	return items, err
}

func fetch(hc *http.Client) ([]string, error) {
	resp, err := hc.Get("https://index.example.com/mirrors")
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	var reply listing
	if err := json.NewDecoder(resp.Body).Decode(&reply); err != nil {
		return nil, err
	}
	if len(reply.Items) == 0 {
		return nil, errors.New("bad listing")
	}
	return reply.Items, nil
}
