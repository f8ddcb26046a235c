// Package levels repeats all but a reset.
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

func mayHeal(err error) bool { return !errors.Is(err, syscall.ECONNRESET) }

func Refresh() (err error) {
	for range 3 { // want `GET /levels is tried up to 3 times by the loop in`
		if err = fetch(); err == nil || !mayHeal(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
