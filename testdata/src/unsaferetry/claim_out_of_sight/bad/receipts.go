// Package receipts sends whether or not it was the first.
package receipts

import (
	"github.com/avast/retry-go/v4"
)

type Inbox interface {
	TryMark(id string) (first bool, err error)
}

type Mailer interface{ SendEmail(id string) error }

func Send(inbox Inbox, mailer Mailer, id string) error {
	return retry.Do(func() error {
		if _, err := inbox.TryMark(id); err != nil {
			return err
		}
		return mailer.SendEmail(id) // want `mailer\.SendEmail is tried up to 10 times by retry\.Do with no idempotency`
	})
}
