// Package tracking is silent: the SDK gets the deadline.
package tracking

import (
	"context"
	"time"

	"example.com/parcels"
)

func Find(ctx context.Context, scanner *parcels.Scanner, id string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if err := scanner.ScanContext(ctx, id); err != nil {
		return err
	}
	return scanner.ScanContext(ctx, id+"-return")
}
