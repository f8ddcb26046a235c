// Package post hands out an SDK's client, and makes no call.
package post

import "example.com/parcels"

func New() *parcels.Client { return parcels.New(parcels.WithRegion("eu")) }
