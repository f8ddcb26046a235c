// Package shipper is silent: it waits as long as it takes, and five seconds more once it is told to stop.
package shipper

import (
	"io"
	"net/http"
	"time"
)

func send(block io.Reader) bool {
	_, err := http.Post("https://metrics.example.com/write", "text/plain", block)
	return err == nil
}

func Ship(block io.Reader, stop chan struct{}) bool {
	done := make(chan bool, 1)
	go func() { done <- send(block) }()
	select {
	case ok := <-done:
		return ok
	case <-stop:
	}
	select {
	case ok := <-done:
		return ok
	case <-time.After(5 * time.Second):
		return false
	}
}
