// Package rates calls out from a switch whose tag is a condition with branches of its own.
package rates

import "net/http"

func fetch(stale, forced, online bool) (*http.Response, error) {
	switch online && (stale || forced) {
	case true:
		return http.Get("https://rates.example.com/today") // want `GET /today can wait for ever`
	}
	return nil, nil
}

func Refresh(stale, forced bool) (*http.Response, error) { return fetch(stale, forced, true) }
