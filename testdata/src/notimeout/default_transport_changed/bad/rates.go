// Command rates replaces the default transport with one that bounds only the handshake.
package main

import (
	"net/http"
	"time"
)

func main() {
	http.DefaultTransport = &http.Transport{TLSHandshakeTimeout: time.Second}
	http.Get("https://a.example.com") // want `GET a\.example\.com can wait for ever: http\.DefaultClient has no timeout and it`
}
