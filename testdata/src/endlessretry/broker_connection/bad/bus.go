// Package bus connects to its broker for ever.
package bus

import (
	"time"

	"github.com/nats-io/nats.go"
)

func Connect(address string) *nats.Conn {
	for { // want `repeats nats.Connect for ever`
		if conn, err := nats.Connect(address); err == nil {
			return conn
		}
		time.Sleep(time.Second)
	}
}
