// Package depot is silent: the longer limit is the SDK's own, which a caller can only shorten.
package depot

import (
	"context"
	"net/http"
	"time"

	"example.com/parcels"
)

func Find(ctx context.Context, client *http.Client, id string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	return parcels.Locate(ctx, client, id)
}
