// Package info is silent: its type matches that error for every refusal.
package info

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

var errRefused = errors.New("refused")

type apiError struct{ status int }

func (e *apiError) Error() string { return http.StatusText(e.status) }

func (e *apiError) Is(target error) bool {
	return target == errRefused && e.status < http.StatusInternalServerError
}

func get() error {
	resp, err := client.Get("https://tasks.example.com/info")
	if err == nil && resp.StatusCode >= http.StatusBadRequest {
		return &apiError{resp.StatusCode}
	}
	return err
}

func Info() (err error) {
	for range 3 {
		if err = get(); err == nil || errors.Is(err, errRefused) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
