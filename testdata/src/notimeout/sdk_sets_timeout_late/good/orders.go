// Package orders is silent: the SDK sets a timeout whenever it builds a request.
package orders

import "example.com/parcels"

func Label(id string) error {
	_, err := parcels.NewPrinter().Label(id)
	return err
}
