// Package store has a type named for tests of its own kind.
package store

import "net/http"

type TestClient struct{}

func (TestClient) Probe() (*http.Response, error) {
	return http.Get("https://data.example.com/probe") // want `notimeout: GET /probe`
}
