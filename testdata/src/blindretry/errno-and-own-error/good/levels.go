// Package levels is silent: an error of its own type is no errno.
package levels

import (
	"errors"
	"net/http"
	"syscall"
	"time"
)

type StatusError struct{ Code int }

func (e *StatusError) Error() string { return http.StatusText(e.Code) }

var client = &http.Client{Timeout: time.Second}

func fetch() error {
	resp, err := client.Get("https://stock.example.com/levels")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return &StatusError{resp.StatusCode}
	}
	return nil
}

func mayHeal(err error) bool { return errors.Is(err, syscall.ECONNRESET) }

func Refresh() (err error) {
	for range 3 {
		if err = fetch(); err == nil || !mayHeal(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
