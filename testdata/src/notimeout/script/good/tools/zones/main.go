// This is silent: it is a script among the tools, and whoever runs it can interrupt it.
package main

import "net/http"

func main() {
	if resp, err := http.Get("https://zones.example.com/list"); err == nil {
		resp.Body.Close()
	}
}
