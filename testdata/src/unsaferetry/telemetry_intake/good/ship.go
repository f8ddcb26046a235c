// Package ship is silent: an intake of telemetry takes no key, and asks its senders to retry.
package ship

import (
	"bytes"
	"net/http"
	"time"
)

func Ship(hc *http.Client, batch []byte) (err error) {
	for range 3 {
		var resp *http.Response
		if resp, err = hc.Post("https://in.example.com/v1/traces", "application/json", bytes.NewReader(batch)); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}
