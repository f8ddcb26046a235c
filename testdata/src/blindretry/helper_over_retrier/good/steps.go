// Package steps is silent: its helper stops the retrier for every refusal.
package steps

import (
	"errors"
	"net/http"
	"time"

	"example.com/parcels/persist"
)

var client = &http.Client{Timeout: 5 * time.Second}

type reply struct{ *http.Response }

func isFinal(r *reply) bool { return r != nil && r.StatusCode < http.StatusInternalServerError }

func again(call func() (*reply, error)) (*reply, error) {
	return persist.Get(persist.NewRetrier(5), func(r *persist.Retrier) (*reply, error) {
		answer, err := call()
		if err != nil && isFinal(answer) {
			r.Break()
		}
		return answer, err
	})
}

func get(path string) (*reply, error) {
	resp, err := client.Get("https://builds.example.com" + path)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode >= http.StatusBadRequest {
		return &reply{resp}, errors.New(resp.Status)
	}
	return &reply{resp}, nil
}

func Steps() (*reply, error) { return again(func() (*reply, error) { return get("/steps") }) }
