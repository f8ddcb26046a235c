// Package shipper waits for a start, and then gives up on a block after five seconds.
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

func Ship(block io.Reader, started chan struct{}) bool {
	done := make(chan bool, 1)
	go func() { done <- send(block) }()
	select {
	case ok := <-done:
		return ok
	case <-started:
	}
	select { // want `POST /write`
	case ok := <-done:
		return ok
	case <-time.After(5 * time.Second):
		return false
	}
}
