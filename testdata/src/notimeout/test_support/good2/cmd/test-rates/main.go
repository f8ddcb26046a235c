// Command test-rates is silent: its name says that it serves tests.
package main

import "net/http"

func main() {
	_, _ = http.Get("https://rates.example.com/today")
}
