// Package archive takes the next id of a generator in each attempt.
package archive

import (
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nuid"
)

func Store(stream nats.JetStreamContext, event []byte) (err error) {
	for range 3 {
		if _, err = stream.Publish("archive", event, nats.MsgId(nuid.Next())); err == nil { // want `stream.Publish is tried up to 3 times.*made anew`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
