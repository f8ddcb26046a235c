// Package levels wraps a sentinel and only quotes the status.
package levels

import (
	"errors"
	"fmt"
	"net/http"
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

func Refresh() (err error) {
	for range 3 { // want `GET /levels is tried up to 3 times by the loop in`
		err = load()
		if reply, ok := errors.AsType[*StatusError](err); err == nil || ok && reply.Code < 500 {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

var ErrLoad = errors.New("cannot load")

func load() error {
	if err := fetch(); err != nil {
		return fmt.Errorf("%w: %v", ErrLoad, err)
	}
	return nil
}
