// Package login is silent: its timer ends the process.
package login

import (
	"log"
	"net/http"
	"time"
)

func Token(answers chan bool) {
	go func() {
		_, err := http.Get("https://login.example.com/token")
		answers <- err == nil
	}()
	for {
		select {
		case <-answers:
			return
		case <-time.After(30 * time.Second):
			log.Fatal("timed out")
		}
	}
}
