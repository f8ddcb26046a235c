// Package receipts is silent: only the attempt that claims the id sends.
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
		if first, err := inbox.TryMark(id); err != nil || !first {
			return err
		}
		return mailer.SendEmail(id)
	})
}
