// Rates is silent: it waits between attempts.
package main

import (
	"net/http"
	"time"
)

func main() {
	for range 3 {
		resp, err := http.Get("https://rates.example.com/today")
		if err == nil {
			resp.Body.Close()
			return
		}
		time.Sleep(time.Second)
	}
}
