// Package storetest is silent: both it and its type are named for tests.
package storetest

import "net/http"

type TestClient struct{}

func (TestClient) Probe() (*http.Response, error) {
	return http.Get("https://data.example.com/probe")
}
