// Rates is a program like any other.
package main

import (
	"log"
	"net/http"
)

var client = &http.Client{} // want `http\.Client.*GET /today`

func main() {
	resp, err := client.Get("https://rates.example.com/today")
	if err != nil {
		log.Fatal(err)
	}
	defer resp.Body.Close()
	log.Print(resp.Status)
}
