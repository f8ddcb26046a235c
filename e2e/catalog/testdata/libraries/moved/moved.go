// Package moved uses gocql and gomail by their other import paths.
package moved

import (
	"context"

	gocql "github.com/apache/cassandra-gocql-driver/v2"
	"github.com/avast/retry-go/v4"
	"github.com/go-gomail/gomail"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Visit(ctx context.Context, session *gocql.Session, page string) (err error) {
	for range 3 { // want "nobackoff: Query.ExecContext"
		if err = session.Query("INSERT INTO visits (page) VALUES (?)", page).ExecContext(ctx); err == nil {
			break
		}
	}
	return err
}

// VisitWaits is silent: it waits, and such an insert is an upsert.
func VisitWaits(ctx context.Context, session *gocql.Session, page string) error {
	return again(ctx, func() error { return session.Query("INSERT INTO visits (page) VALUES (?)", page).ExecContext(ctx) })
}

func Mail(dialer *gomail.Dialer, message *gomail.Message) error {
	return dialer.DialAndSend(message) // want "notimeout: dialer.DialAndSend"
}

// MailThrough is silent: the sender may have a deadline.
func MailThrough(sender gomail.Sender, message *gomail.Message) error {
	return gomail.Send(sender, message)
}
