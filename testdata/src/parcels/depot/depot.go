// Package depot connects to a depot's gRPC service.
package depot

import (
	"context"
	"net"

	"google.golang.org/grpc"
)

// Remote connects over the network.
func Remote(target string) (*grpc.ClientConn, error) { return grpc.NewClient(target) }

// Plugin connects to a child process, at the address that it has announced.
func Plugin(addr net.Addr) (*grpc.ClientConn, error) {
	return grpc.NewClient("passthrough:///plugin", grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) {
		return net.Dial(addr.Network(), addr.String())
	}))
}
