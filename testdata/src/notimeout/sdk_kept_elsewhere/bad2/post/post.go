// Package post keeps an SDK's client and calls it, and so has the finding.
package post

import "example.com/parcels"

type Office struct{ sdk *parcels.Client }

func New() *Office {
	return &Office{sdk: parcels.New(parcels.WithRegion("eu"))} // want `parcels\.New.*GET /parcels`
}

func (o *Office) Track(id string) error { return o.sdk.Track(id) }
