// Package stock calls with no timeout.
package stock

import (
	"net/http"
)

func Reset(url string) error {
	resp, err := http.Get(url + "/levels") // want `GET /levels.*http\.DefaultClient`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
