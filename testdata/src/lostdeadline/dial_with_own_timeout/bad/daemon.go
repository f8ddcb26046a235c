// Package daemon dials without the context of its poll.
package daemon

import (
	"context"
	"net"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

func AwaitStop(ctx context.Context, addr string) error {
	return wait.PollUntilContextTimeout(ctx, time.Second, 5*time.Second, true, func(context.Context) (bool, error) {
		conn, err := net.Dial("tcp", addr) // want `net.Dial does not get the context`
		if err != nil {
			return true, nil
		}
		return false, conn.Close()
	})
}
