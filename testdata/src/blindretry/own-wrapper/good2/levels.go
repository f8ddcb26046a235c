// Package levels is silent: the status is found through As.
package levels

import (
	"errors"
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
	for range 3 {
		err = load()
		if reply, ok := errors.AsType[*StatusError](err); err == nil || ok && reply.Code < 500 {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

type stepError struct {
	step  string
	cause error
}

func (e *stepError) Error() string { return e.step }

func (e *stepError) As(target any) bool { return errors.As(e.cause, target) }

func load() error {
	if err := fetch(); err != nil {
		return &stepError{"load", err}
	}
	return nil
}
