// Package routes is silent: an option gives the SDK another client.
package routes

import (
	"context"
	"net/http"

	"example.com/parcels/courier"
)

type Planner struct{ route func(context.Context) error }

func New(hc *http.Client) *Planner {
	return &Planner{courier.NewCourier(courier.SetClient(hc)).Router()}
}

func (p *Planner) Route() error {
	return p.route(context.Background())
}
