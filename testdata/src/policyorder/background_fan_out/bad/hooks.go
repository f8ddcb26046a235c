// Package hooks makes its callers wait for a slot that is held through the waits of a retry.
package hooks

import (
	"net/http"
	"time"
)

var slots = make(chan struct{}, 8)

func notify(hc *http.Client) {
	slots <- struct{}{} // want `semaphore in notify is outside`
	defer func() { <-slots }()
	for range 3 {
		if _, err := hc.Get("https://hooks.example.com/changed"); err == nil {
			return
		}
		time.Sleep(time.Second)
	}
}

func Changed(hc *http.Client) {
	notify(hc)
}
