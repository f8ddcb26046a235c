// Package images gives every image the id of its job.
package images

import (
	"context"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

func Publish(ctx context.Context, js jetstream.JetStream, job string, images []string) error {
	for _, image := range images {
		message := nats.NewMsg("images.scan")
		message.Data = []byte(image)
		message.Header.Set("Nats-Msg-Id", "scan/"+job)
		if _, err := js.PublishMsg(ctx, message); err != nil { // want `js\.PublishMsg has the key Nats-Msg-Id, which stays the same for every item`
			return err
		}
	}
	return nil
}
