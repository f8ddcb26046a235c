// Package depot asks an SDK for more time than it leaves it.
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
	return parcels.LocateWithin(ctx, client, id, 10*time.Second) // want `a timeout of 10s is asked for inside one of 1s set`
}
