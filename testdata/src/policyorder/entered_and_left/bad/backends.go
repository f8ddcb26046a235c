// Package backends holds a slot of its own semaphore through the waits.
package backends

import (
	"net/http"
	"time"
)

type Slots chan struct{}

func (s Slots) Enter() { s <- struct{}{} } // want `slot is held`

func (s Slots) Leave() { <-s }

var slots = make(Slots, 16)

func Info(url string) (err error) {
	slots.Enter()
	defer slots.Leave()
	for range 3 {
		if _, err = http.Get(url); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
