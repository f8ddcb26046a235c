// Package ship posts an audit entry again after a timeout.
package ship

import (
	"bytes"
	"net/http"
	"time"
)

func Ship(hc *http.Client, batch []byte) (err error) {
	for range 3 {
		var resp *http.Response
		if resp, err = hc.Post("https://in.example.com/v1/entries", "application/json", bytes.NewReader(batch)); err == nil { // want `POST /v1/entries`
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}
