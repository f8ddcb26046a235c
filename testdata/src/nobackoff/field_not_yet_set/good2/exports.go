// Package exports is silent: it polls until the export reaches a state.
package exports

import (
	"encoding/json"
	"errors"
	"net/http"
)

type export struct{ Phase, Location string }

func read(hc *http.Client) (e export, err error) {
	resp, err := hc.Get("https://sales.example.com/export")
	if err != nil {
		return e, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&e)
	return e, err
}

func Location(hc *http.Client) (string, error) {
	for range 10 {
		e, err := read(hc)
		if err == nil && e.Phase == "done" {
			return e.Location, nil
		}
	}
	return "", errors.New("no export")
}
