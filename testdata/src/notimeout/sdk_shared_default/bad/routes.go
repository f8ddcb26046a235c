// Package routes leaves an SDK with the default client.
package routes

import (
	"context"

	"example.com/parcels/courier"
)

type Planner struct{ route func(context.Context) error }

func New() *Planner { return &Planner{courier.NewCourier().Router()} }

func (p *Planner) Route() error {
	return p.route(context.Background()) // want `http.DefaultClient has no timeout`
}
