// Package outbox drains its queue with smtp.SendMail, which takes neither a
// timeout nor a context; a relay that accepts and stays silent ends all mail.
// https://github.com/Devlaner/devlane/issues/373
package outbox

import (
	"context"
	"log/slog"
	"net/smtp"
)

type Message struct {
	From, To string
	Raw      []byte
}

func Drain(ctx context.Context, relay string, queue <-chan Message) {
	for {
		select {
		case <-ctx.Done():
			return
		case m := <-queue:
			if err := deliver(ctx, relay, m); err != nil {
				slog.Error("mail not sent", "err", err)
			}
		}
	}
}

func deliver(ctx context.Context, relay string, m Message) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return smtp.SendMail(relay, nil, m.From, []string{m.To}, m.Raw) // want `smtp\.SendMail`
}
