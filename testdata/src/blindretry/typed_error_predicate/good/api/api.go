// Package api reads from the directory service.
package api

import (
	"fmt"
	"io"
	"net/http"
)

type StatusError struct{ Code int }

func (e *StatusError) Error() string { return http.StatusText(e.Code) }

func Read(hc *http.Client, path string) ([]byte, error) {
	resp, err := hc.Get("https://directory.example" + path)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %w", path, &StatusError{resp.StatusCode})
	}
	return io.ReadAll(resp.Body)
}
