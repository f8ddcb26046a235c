// Package stock is silent: the server is a child process, which closes its end if it dies.
package stock

import (
	"context"
	"net"

	"example.com/parcels/depot"
	"google.golang.org/grpc/health/grpc_health_v1"
)

func Stocked(addr net.Addr) error {
	conn, err := depot.Plugin(addr)
	if err != nil {
		return err
	}
	_, err = grpc_health_v1.NewHealthClient(conn).Check(context.Background(), nil)
	return err
}
