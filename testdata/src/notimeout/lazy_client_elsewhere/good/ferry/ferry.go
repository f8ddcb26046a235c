// Package ferry is silent: tides has both the client and the context, and answers for them.
package ferry

import "example.com/cases/notimeout/lazy_client_elsewhere/good/tides"

func Depart() error {
	table := new(tides.Table)
	if err := table.Check("north"); err != nil {
		return err
	}
	return table.Check("south")
}
