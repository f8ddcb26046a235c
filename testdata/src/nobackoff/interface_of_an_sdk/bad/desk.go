// Package desk calls an SDK's service again at once.
package desk

import (
	"context"

	"example.com/parcels/returns"
)

func Void(ctx context.Context, labels returns.LabelService, id string) (err error) {
	for range 3 { // want `labels.Void is tried up to 3 times by the loop in Void with no wait`
		if err = labels.Void(ctx, id); err == nil {
			break
		}
	}
	return err
}
