// Package stage is silent: it tells the work to stop, and then waits for it.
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
	select {
	case <-done:
	case <-time.After(time.Minute):
		stop()
		<-done
	}
}
