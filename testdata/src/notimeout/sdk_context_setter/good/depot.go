// Package depot is silent: it gives the SDK its caller's context through a setter.
package depot

import (
	"context"
	"net/http"

	"example.com/parcels"
)

func Connect(ctx context.Context) (*parcels.Tracker, error) {
	return parcels.NewTracker(&http.Client{}, func(t *parcels.Tracker) error {
		t.SetContext(ctx)
		return nil
	})
}

// Reconnect does so through the SDK's option.
func Reconnect(ctx context.Context) (*parcels.Tracker, error) {
	return parcels.NewTracker(&http.Client{}, parcels.Verbose(), parcels.Under(ctx))
}
