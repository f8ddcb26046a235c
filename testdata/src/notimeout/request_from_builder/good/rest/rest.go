// Package rest is part of a tree that is silent: the generic sender attaches a deadline to every request.
package rest

import (
	"context"
	"encoding/json"
	"net/http"
	"time"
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
	ctx, cancel := context.WithTimeout(req.Context(), 5*time.Second)
	defer cancel()
	req = req.WithContext(ctx)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return out, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&out)
	return out, err
}
