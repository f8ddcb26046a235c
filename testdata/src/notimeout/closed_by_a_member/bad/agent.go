// Package agent reads an answer that nothing can interrupt.
package agent

import (
	"context"
	"io"
	"net"

	"golang.org/x/sync/errgroup"
)

func Ping(ctx context.Context, address string) error {
	conn, err := net.Dial("tcp", address) // want `io.ReadFull .*can wait for ever`
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		<-ctx.Done()
		return ctx.Err()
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
