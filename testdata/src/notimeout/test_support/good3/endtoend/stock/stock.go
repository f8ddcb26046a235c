// Package stock is silent: it lies in a folder of end-to-end tests.
package stock

import (
	"net/http"
)

func Reset(url string) error {
	resp, err := http.Get(url + "/levels")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
