// Package presence gives a request its unit twice.
package presence

import (
	"time"

	"github.com/nats-io/nats.go"
)

const patience = 5 * time.Second

func Ask(conn *nats.Conn, user []byte) (*nats.Msg, error) {
	return conn.Request("presence", user, patience*time.Second) // want `a unit is applied twice`
}
