// Example is silent: whoever runs an example can interrupt it.
package main

import (
	"log"
	"net/http"
)

var client = &http.Client{}

func main() {
	resp, err := client.Get("https://rates.example.com/today")
	if err != nil {
		log.Fatal(err)
	}
	defer resp.Body.Close()
	log.Print(resp.Status)
}
