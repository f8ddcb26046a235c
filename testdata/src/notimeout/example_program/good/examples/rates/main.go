// Rates is silent: whoever runs an example can interrupt it.
package main

import (
	"log"
	"net/http"
)

func main() {
	resp, err := http.Get("https://rates.example.com/today")
	if err != nil {
		log.Fatal(err)
	}
	defer resp.Body.Close()
	log.Print(resp.Status)
}
