// Package daemon gets one finding for one client and one context.
package daemon

import (
	"context"

	"example.com/cases/notimeout/services_share_a_store/bad/store"
	"example.com/cases/notimeout/services_share_a_store/bad/sweep"
)

func Start() (stop func(), err error) {
	db, err := store.Open()
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	go sweep.Carts{DB: db}.Run(ctx) // want `DELETE can wait for ever: .* the context that its service runs under has no deadline`
	go sweep.Holds{DB: db}.Run(ctx)
	return stop, nil
}
