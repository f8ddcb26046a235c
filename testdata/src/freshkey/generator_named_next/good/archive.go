// Package archive is silent: it takes one id before the loop.
package archive

import (
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nuid"
)

func Store(stream nats.JetStreamContext, event []byte) (err error) {
	id := nuid.Next()
	for range 3 {
		if _, err = stream.Publish("archive", event, nats.MsgId(id)); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
