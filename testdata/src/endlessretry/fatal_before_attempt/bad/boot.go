// Package boot checks its deadline once, before the loop.
package boot

import (
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Load(deadline time.Time) {
	if time.Now().After(deadline) {
		log.Fatal("no settings in time")
	}
	for { // want `the loop in Load repeats GET /settings for ever`
		resp, err := client.Get("https://config.example.com/settings")
		if err == nil {
			resp.Body.Close()
			return
		}
		time.Sleep(time.Second)
	}
}
