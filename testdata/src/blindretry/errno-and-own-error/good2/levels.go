// Package levels is silent: an error of its own type is not taken for a timeout.
package levels

import (
	"net/http"
	"os"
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

func mayHeal(err error) bool { return os.IsTimeout(err) }

func Refresh() (err error) {
	for range 3 {
		if err = fetch(); err == nil || !mayHeal(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
