// Package dial is silent: the dialer has a timeout of its own.
package dial

import (
	"context"
	"net"
	"os"
	"time"
)

func Do(ctx context.Context, a string) (c net.Conn, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	d := net.Dialer{Timeout: time.Second}
	for range 3 {
		if c, err = d.DialContext(ctx, "tcp", a); !os.IsTimeout(err) {
			return
		}
		time.Sleep(time.Second)
	}
	return
}
