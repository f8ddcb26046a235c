// Package orders hands a client to a library, and uses it too.
package orders

import (
	"context"
	"net/http"

	"example.com/parcels"
)

var client = &http.Client{} // want `http\.Client.*GET /labels`

func Setup() { parcels.ReportThrough(client) }

func Label(ctx context.Context, id string) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, "GET", "https://post.example.com/labels/"+id, nil)
	if err != nil {
		return nil, err
	}
	return client.Do(req)
}
