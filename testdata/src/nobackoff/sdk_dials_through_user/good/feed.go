// Package feed is silent: the loop is the SDK's own, though it dials through this package's function.
package feed

import (
	"net"
	"time"

	"example.com/parcels"
)

func dial() (net.Conn, error) { return net.DialTimeout("tcp", "feed.example.com:7000", time.Second) }

func Open() (net.Conn, error) {
	return parcels.OpenFeed(dial)
}
