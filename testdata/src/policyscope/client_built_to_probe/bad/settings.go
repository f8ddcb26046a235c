// Package settings builds a client, and with it a limiter, for each lookup.
package settings

import (
	"context"
	"net/http"

	"example.com/cases/policyscope/client_built_to_probe/bad/geo"
)

func Lookup(ctx context.Context, hc *http.Client, addr string) error {
	return geo.New(hc, addr).Regions(ctx) // want `x/time/rate limiter.*dropped`
}
