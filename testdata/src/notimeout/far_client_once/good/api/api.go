// Package api makes calls with the client that it is given.
package api

import "net/http"

func Get(hc *http.Client, path string) (*http.Response, error) {
	return hc.Get("https://shop.example.com" + path)
}
