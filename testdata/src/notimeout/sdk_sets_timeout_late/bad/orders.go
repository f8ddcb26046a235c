// Package orders uses an SDK that never sets a timeout.
package orders

import "example.com/parcels"

func Label(id string) error {
	err := parcels.New().Track(id) // want `parcels\.New makes a client with no timeout, and GET /parcels/… in Label`
	return err
}
