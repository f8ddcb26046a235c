// Package desk calls an SDK's client again at once.
package desk

import (
	"context"

	"example.com/parcels/returns"
)

func Accept(ctx context.Context, client *returns.Client, id string) (err error) {
	for range 3 { // want `client.Accept is tried up to 3 times by the loop in Accept with no wait`
		if err = client.Accept(ctx, id); err == nil {
			break
		}
	}
	return err
}
