// Mirror lies among the tools, but serves requests with nobody watching.
package main

import "net/http"

func main() {
	if resp, err := http.Get("https://zones.example.com/list"); err == nil { // want `GET /list can wait for ever`
		resp.Body.Close()
	}
	_ = http.ListenAndServe(":8080", nil)
}
