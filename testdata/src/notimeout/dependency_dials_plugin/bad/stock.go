// Package stock calls a server on the network with no deadline.
package stock

import (
	"context"
	"net"

	"example.com/parcels/depot"
	"google.golang.org/grpc/health/grpc_health_v1"
)

func Stocked(addr net.Addr) error {
	conn, err := depot.Remote(addr.String()) // want `depot.Remote makes a client with no timeout`
	if err != nil {
		return err
	}
	_, err = grpc_health_v1.NewHealthClient(conn).Check(context.Background(), nil)
	return err
}
