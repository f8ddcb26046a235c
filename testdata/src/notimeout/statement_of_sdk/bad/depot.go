// Package depot sends a statement of its own through the database that an SDK has opened.
package depot

import (
	"example.com/parcels"
)

func Clear() error {
	depot, err := parcels.OpenDepot() // want `DELETE in Clear can wait for ever`
	if err == nil {
		_, err = depot.DB.Exec("DELETE FROM labels")
	}
	return err
}
