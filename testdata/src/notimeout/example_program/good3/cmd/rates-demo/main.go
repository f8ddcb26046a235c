// Command rates-demo is silent: its name says that it is an example.
package main

import "net/http"

func main() {
	_, _ = http.Get("https://rates.example.com/today")
}
