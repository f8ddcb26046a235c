// Package apierr is part of a tree that is silent: retryable holds only for 408, 429 and 5xx.
package apierr

import (
	"net/http"
	"slices"
	"strconv"
)

type Error struct{ Status int }

func (e *Error) Error() string { return "status " + strconv.Itoa(e.Status) }

func (e *Error) Retryable() bool {
	return e.Status >= 500 || slices.Contains([]int{408, 429}, e.Status)
}

func Check(resp *http.Response) error {
	if resp.StatusCode < 300 {
		return nil
	}
	return &Error{Status: resp.StatusCode}
}
