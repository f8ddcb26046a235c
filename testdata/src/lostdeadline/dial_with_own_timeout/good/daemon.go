// Package daemon is silent: the dial has a timeout of its own.
package daemon

import (
	"context"
	"net"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

func AwaitStop(ctx context.Context, addr string) error {
	return wait.PollUntilContextTimeout(ctx, time.Second, 5*time.Second, true, func(context.Context) (bool, error) {
		conn, err := net.DialTimeout("tcp", addr, time.Second)
		if err != nil {
			return true, nil
		}
		return false, conn.Close()
	})
}
