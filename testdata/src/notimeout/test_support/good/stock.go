// Package stock shares a helper between the tests of several packages.
package stock

import (
	"net/http"
	"testing"
)

func Reset(t testing.TB, url string) error {
	resp, err := http.Get(url + "/levels")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
