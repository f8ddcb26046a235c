// Package images is silent: the id names the image too.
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
		message.Header.Set("Nats-Msg-Id", "scan/"+job+"/"+image)
		if _, err := js.PublishMsg(ctx, message); err != nil {
			return err
		}
	}
	return nil
}
