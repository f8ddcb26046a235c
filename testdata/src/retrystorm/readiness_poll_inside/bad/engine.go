// Package engine repeats a retry that has a count of its own.
package engine

import (
	"errors"
	"net/http"
	"time"
)

func waitReady(hc *http.Client, limit time.Time) error {
	for range 4 {
		if resp, err := hc.Get("http://localhost:8123/ping"); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return errors.New("no answer")
}

func Start(hc *http.Client, launch func()) (err error) {
	for range 3 {
		launch()
		if err = waitReady(hc, time.Now().Add(time.Minute)); err == nil { // want `3 × 4 = 12`
			break
		}
	}
	return err
}
