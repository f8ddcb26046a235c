// Package enrol is silent: the error that its helper makes wraps the one that ends the retry.
package enrol

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func because(cause error, detail string) error { return fmt.Errorf("%s: %w", detail, cause) }

var (
	errRefused  = errors.New("refused")
	errUnwell   = errors.New("unwell")
	errBadToken = because(errRefused, "bad token")
)

func enrol() error {
	resp, err := client.Get("https://cloud.example.com/enrolment")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 && resp.StatusCode < 500 {
		return errBadToken
	}
	return nil
}

func Bind() (err error) {
	for range 5 {
		if err = enrol(); err == nil || errors.Is(err, errRefused) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
