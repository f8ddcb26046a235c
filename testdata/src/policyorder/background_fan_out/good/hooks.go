// Package hooks is silent: the semaphore only bounds the goroutines that nobody waits for.
package hooks

import (
	"net/http"
	"time"
)

var slots = make(chan struct{}, 8)

func notify(hc *http.Client) {
	slots <- struct{}{}
	defer func() { <-slots }()
	for range 3 {
		if _, err := hc.Get("https://hooks.example.com/changed"); err == nil {
			return
		}
		time.Sleep(time.Second)
	}
}

func Changed(hc *http.Client) {
	go notify(hc)
}
