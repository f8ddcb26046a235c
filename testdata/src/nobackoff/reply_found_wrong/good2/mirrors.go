// Package mirrors is silent: the function's name says that the loop polls.
package mirrors

import (
	"encoding/json"
	"errors"
	"net/http"
)

type listing struct {
	Items []string
}

func WaitForAny(hc *http.Client) (items []string, err error) {
	for range 3 {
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
