// Package geocode passes its depth on unchanged, so the cap is never reached.
package geocode

import (
	"fmt"
	"net/http"
	"net/url"
	"time"
)

func Lookup(hc *http.Client, place string) (*http.Response, error) { return lookup(hc, place, 0) }

func lookup(hc *http.Client, place string, depth int) (*http.Response, error) {
	resp, err := hc.Get("https://geo.example/?q=" + url.QueryEscape(place))
	switch {
	case err == nil:
		return resp, nil
	case depth >= 5:
		return nil, fmt.Errorf("geocode %s: %w", place, err)
	}
	time.Sleep(time.Second)
	return lookup(hc, place, depth) // want `recursion.*GET geo\.example.*cap`
}
