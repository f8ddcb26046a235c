// Package settings is silent: the client is built only to try out an address.
package settings

import (
	"context"
	"net/http"

	"example.com/cases/policyscope/client_built_to_probe/good/geo"
)

func TestConnection(ctx context.Context, hc *http.Client, addr string) error {
	return geo.New(hc, addr).Regions(ctx)
}

func ValidateAddress(ctx context.Context, hc *http.Client, addr string) error {
	return geo.New(hc, addr).Regions(ctx)
}
