// Package presence is silent: the constant is a duration already.
package presence

import (
	"time"

	"github.com/nats-io/nats.go"
)

const patience = 5 * time.Second

func Ask(conn *nats.Conn, user []byte) (*nats.Msg, error) {
	return conn.Request("presence", user, patience)
}
