// Package start is silent: it waits for a server to come up.
package start

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func WaitForServer() {
	for {
		if resp, err := client.Get("https://api.example.com/version"); err == nil {
			resp.Body.Close()
			return
		}
		time.Sleep(time.Second)
	}
}
