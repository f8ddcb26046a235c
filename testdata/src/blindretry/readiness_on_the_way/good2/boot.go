// Package boot is silent: a function on the way says that it waits for a service to come up.
package boot

import (
	"errors"
	"net/http"
	"time"
)

func Start(hc *http.Client) (err error) {
	for range 10 {
		if err = waitForSearch(hc); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func waitForSearch(hc *http.Client) error { return get(hc, "/version") }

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
