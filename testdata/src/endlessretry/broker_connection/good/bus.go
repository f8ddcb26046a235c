// Package bus is silent: it gives up.
package bus

import (
	"time"

	"github.com/nats-io/nats.go"
)

func Connect(address string) *nats.Conn {
	for range 5 {
		if conn, err := nats.Connect(address); err == nil {
			return conn
		}
		time.Sleep(time.Second)
	}
	return nil
}
