// Package tracking gives an SDK a context without its deadline.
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
	return scanner.ScanContext(context.Background(), id+"-return") // want `scanner.ScanContext gets context.Background`
}
