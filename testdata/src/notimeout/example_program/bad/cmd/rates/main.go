// Rates is a program like any other.
package main

import (
	"log"
	"net/http"
)

func main() {
	resp, err := http.Get("https://rates.example.com/today") // want `GET /today`
	if err != nil {
		log.Fatal(err)
	}
	defer resp.Body.Close()
	log.Print(resp.Status)
}
