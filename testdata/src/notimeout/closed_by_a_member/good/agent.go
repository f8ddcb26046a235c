// Package agent is silent: another member of the group closes the connection when the context ends.
package agent

import (
	"context"
	"io"
	"net"

	"golang.org/x/sync/errgroup"
)

func Ping(ctx context.Context, address string) error {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		<-ctx.Done()
		return conn.Close()
	})
	group.Go(func() error {
		if _, err := conn.Write([]byte("ping")); err != nil {
			return err
		}
		_, err := io.ReadFull(conn, make([]byte, 4))
		return err
	})
	return group.Wait()
}
