// Package boot is silent: the process ends when the deadline has passed, or the count has run out.
package boot

import (
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Load(deadline time.Time) {
	for {
		if time.Now().After(deadline) {
			log.Fatal("no settings in time")
		}
		resp, err := client.Get("https://config.example.com/settings")
		if err == nil {
			resp.Body.Close()
			return
		}
		time.Sleep(time.Second)
	}
}

func MustLoad(attempt int) {
	if attempt > 5 {
		panic("no settings")
	}
	resp, err := client.Get("https://config.example.com/settings")
	if err != nil {
		time.Sleep(time.Second)
		MustLoad(attempt + 1)
		return
	}
	resp.Body.Close()
}
