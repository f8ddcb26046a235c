// Package stage stops waiting for its goroutine when the timer fires.
package stage

import (
	"net/http"
	"time"
)

func Run(hc *http.Client, stop func()) {
	done := make(chan error)
	go func() {
		_, err := hc.Get("https://deploy.example.com/stage")
		done <- err
	}()
	select { // want `gives up on its timer`
	case <-done:
	case <-time.After(time.Minute):
		stop()
	}
}
