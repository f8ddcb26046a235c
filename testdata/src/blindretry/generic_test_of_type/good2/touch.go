// Package touch is silent: its rejection is in a list that it searches.
package touch

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"
)

var ErrRejected = errors.New("rejected")
var final = []error{ErrRejected, context.Canceled}

func touch(hc *http.Client, u string) error {
	resp, err := hc.Get(u)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return errors.New(resp.Status)
	}
	if resp.StatusCode >= 400 {
		return ErrRejected
	}
	return nil
}

func Touch(hc *http.Client, u string) (err error) {
	for range 3 {
		if err = touch(hc, u); err == nil || slices.ContainsFunc(final, func(t error) bool { return errors.Is(err, t) }) {
			return
		}
		time.Sleep(time.Second)
	}
	return
}
