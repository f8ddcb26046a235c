// Package backends is silent: each attempt leaves before the wait.
package backends

import (
	"net/http"
	"time"
)

type Slots chan struct{}

func (s Slots) Enter() { s <- struct{}{} }

func (s Slots) Leave() { <-s }

var slots = make(Slots, 16)

func Info(url string) (err error) {
	for range 3 {
		slots.Enter()
		_, err = http.Get(url)
		slots.Leave()
		if err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
