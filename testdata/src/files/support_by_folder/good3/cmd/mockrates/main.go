// Mockrates is silent: a program goes by the name of its folder.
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
