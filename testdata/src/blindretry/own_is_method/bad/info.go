// Package info stops on an error that its type matches only for a 404.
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
	return target == errRefused && e.status == http.StatusNotFound
}

func get() error {
	resp, err := client.Get("https://tasks.example.com/info")
	if err == nil && resp.StatusCode >= http.StatusBadRequest {
		return &apiError{resp.StatusCode}
	}
	return err
}

func Info() (err error) {
	for range 3 { // want `even after 400, 401, 403 or 422`
		if err = get(); err == nil || errors.Is(err, errRefused) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
