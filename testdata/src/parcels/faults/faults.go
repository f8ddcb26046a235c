// Package faults holds the errors of the SDK.
package faults

import (
	"fmt"
	"net/http"
)

func Unreachable(err error) error { return fmt.Errorf("no depot answers: %w", err) }

// A StatusError is a refusal by the server.
type StatusError struct{ Code int }

func (e *StatusError) Error() string { return fmt.Sprint("status ", e.Code) }

func NewStatusError(code int) *StatusError { return &StatusError{code} }

// ErrorOf returns nil for a response that reports a success.
func ErrorOf(resp *http.Response) *StatusError {
	if resp.StatusCode < http.StatusBadRequest {
		return nil
	}
	return NewStatusError(resp.StatusCode)
}
