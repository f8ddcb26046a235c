// Package depot leaves an SDK with its own context.
package depot

import (
	"context"
	"net/http"

	"example.com/parcels"
)

func Connect(ctx context.Context) (*parcels.Tracker, error) {
	return parcels.NewTracker(&http.Client{}) // want `GET /version .*can wait for ever`
}
