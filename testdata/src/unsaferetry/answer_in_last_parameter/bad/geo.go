// Package geo posts through a retrying client, and wants no answer.
package geo

import (
	"log"

	"github.com/hashicorp/go-retryablehttp"
)

var client = retryablehttp.NewClient()

func Itinerary(url string, route []byte, note any) error {
	resp, err := client.Post(url, "application/json", route) // want `POST`
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	log.Print(note)
	return nil
}
