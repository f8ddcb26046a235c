// Package boot repeats a read whatever its status.
package boot

import (
	"errors"
	"net/http"
	"time"
)

func Start(hc *http.Client) (err error) {
	for range 10 { // want `GET /version.*\b10\b.*Start.*\b400\b.*\b401\b.*\b403\b.*\b404\b.*\b422\b`
		if err = version(hc); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func version(hc *http.Client) error { return get(hc, "/version") }

func get(hc *http.Client, path string) error {
	resp, err := hc.Get("https://search.example.com" + path)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	return nil
}
