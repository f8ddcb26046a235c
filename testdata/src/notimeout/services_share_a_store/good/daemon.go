// Package daemon is silent: the service bounds its own calls.
package daemon

import (
	"context"

	"example.com/cases/notimeout/services_share_a_store/good/store"
	"example.com/cases/notimeout/services_share_a_store/good/sweep"
)

func Start() (stop func(), err error) {
	db, err := store.Open()
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	go sweep.Carts{DB: db}.Run(ctx)
	return stop, nil
}
