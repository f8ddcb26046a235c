// Package apierr is part of a tree that is reported: the error's Retryable method is true for every status from 400 up except 404, so 400, 403 and 422 are repeated.
package apierr

import (
	"net/http"
	"strconv"
)

type Error struct{ Status int }

func (e *Error) Error() string { return "status " + strconv.Itoa(e.Status) }

func (e *Error) Retryable() bool { return e.Status >= 400 && e.Status != http.StatusNotFound }

func Check(resp *http.Response) error {
	if resp.StatusCode < 300 {
		return nil
	}
	return &Error{Status: resp.StatusCode}
}
