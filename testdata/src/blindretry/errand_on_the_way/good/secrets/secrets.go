// Package secrets reads a secret from a URL.
package secrets

import (
	"errors"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Header(source string) (string, error) { return token(source) }

func token(source string) (string, error) {
	secret, err := read(source)
	return "Bearer " + secret, err
}

func read(source string) (string, error) {
	resp, err := client.Get(source)
	if err != nil {
		return "", err
	}
	if resp.StatusCode != http.StatusOK {
		return "", errors.New(resp.Status)
	}
	secret, err := io.ReadAll(resp.Body)
	return string(secret), err
}
