// Package seed is silent: it lies under "suites" and imports a test library.
package seed

import (
	"net/http"
	"testing"
)

func Load() (*http.Response, error) {
	return http.Get("https://data.example.com/names")
}

func Wanted() bool { return !testing.Short() }
