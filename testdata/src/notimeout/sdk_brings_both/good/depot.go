// Package depot is silent: the SDK brings both the client and the context, so its user can mend neither.
package depot

import (
	"example.com/parcels"
)

func Receive() error {
	scanner := new(parcels.Scanner)
	if err := scanner.Scan("first"); err != nil {
		return err
	}
	return scanner.Scan("second")
}
