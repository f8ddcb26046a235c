// Package outbox delivers mail through an SMTP relay.
//
// The whole SMTP exchange is repeated after a network error, which may have
// come after the relay accepted the message.
//
// Report (Rust): https://github.com/pimalaya/core/issues/46
package outbox

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/smtp"
	"time"
)

type Relay struct {
	Addr, From string
	Auth       smtp.Auth
}

func (r Relay) Deliver(to string, msg []byte) error {
	failures := 0
	for {
		err := smtp.SendMail(r.Addr, r.Auth, r.From, []string{to}, msg) // want `smtp\.SendMail.*\b4\b.*Relay\.Deliver`
		if err == nil {
			return nil
		}
		var ne net.Error
		if !errors.As(err, &ne) && !errors.Is(err, io.EOF) {
			return err
		}
		if failures++; failures == 4 {
			return fmt.Errorf("relay unreachable: %w", err)
		}
		time.Sleep(2 * time.Second)
	}
}
