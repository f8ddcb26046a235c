// Command rates is silent: the default transport has a ResponseHeaderTimeout.
package main

import (
	"net/http"
	"time"
)

func main() {
	http.DefaultTransport = &http.Transport{ResponseHeaderTimeout: time.Second}
	http.Get("https://a.example.com")
}
