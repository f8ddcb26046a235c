// Package depot gives an SDK a context with no deadline.
package depot

import (
	"context"

	"example.com/parcels"
)

func Receive() error {
	scanner := new(parcels.Scanner)
	if err := scanner.ScanContext(context.Background(), "first"); err != nil { // want `GET /scans/first can wait for ever: its client, built in parcels\.Scanner\.ScanContext, has`
		return err
	}
	return scanner.ScanContext(context.Background(), "second")
}
