// Package login goes on waiting for a goroutine after its timer.
package login

import (
	"log"
	"net/http"
	"time"
)

func Token(answers chan bool) {
	go func() {
		_, err := http.Get("https://login.example.com/token") // want `GET /token can wait for ever`
		answers <- err == nil
	}()
	for {
		select {
		case <-answers:
			return
		case <-time.After(30 * time.Second):
			log.Print("still waiting")
		}
	}
}
