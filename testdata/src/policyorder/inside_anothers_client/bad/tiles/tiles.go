// Package tiles is silent: atlas puts the client's transports together, and answers for their order.
package tiles

import (
	"net/http"

	"example.com/cases/policyorder/inside_anothers_client/bad/atlas"
)

var client = atlas.NewClient()

func Fetch(id string) (*http.Response, error) {
	return client.Get("https://maps.example.com/tiles/" + id)
}
