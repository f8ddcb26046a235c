// Package depot is silent: the SDK opens the database and sends the statement, and takes no context.
package depot

import (
	"example.com/parcels"
)

func Clear() error {
	depot, err := parcels.OpenDepot()
	if err == nil {
		err = depot.Empty()
	}
	return err
}
