// Package expect holds the assertions of this module's tests, which cannot use
// testify because the module has no requirements.
package expect

import (
	"errors"
	"reflect"
	"testing"
)

// Equal fails the test unless got is deeply equal to want.
func Equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// Is fails the test unless err matches want, which may be nil.
func Is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("error = %v, want %v", err, want)
	}
}
