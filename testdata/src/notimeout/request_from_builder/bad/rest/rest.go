// Package rest is part of a tree that is reported: a request built without a context is sent through the default client.
package rest

import (
	"encoding/json"
	"net/http"
)

func NewRequest(path string) (*http.Request, error) {
	req, err := http.NewRequest(http.MethodGet, "https://flags.example.com"+path, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept", "application/json")
	return req, nil
}

func Decode[T any](req *http.Request) (T, error) {
	var out T

	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return out, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&out)
	return out, err
}
