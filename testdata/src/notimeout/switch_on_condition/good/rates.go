// Package rates is silent: the case that sends is one that its caller never takes.
package rates

import "net/http"

func fetch(stale, forced, online bool) (*http.Response, error) {
	switch online && (stale || forced) {
	case true:
		return http.Get("https://rates.example.com/today")
	}
	return nil, nil
}

func Refresh(stale, forced bool) (*http.Response, error) { return fetch(stale, forced, false) }
