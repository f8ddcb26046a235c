// Package mailers uses the libraries that send mail.
package mailers

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/jordan-wright/email"
	"github.com/knadh/smtppool/v2"
	gomail "github.com/wneessen/go-mail"
	old "gopkg.in/gomail.v2"
	"gopkg.in/mail.v2"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Old(dialer *old.Dialer, message *old.Message) error {
	return dialer.DialAndSend(message) // want "notimeout: dialer.DialAndSend"
}

// Fork is silent: the fork sets a deadline.
func Fork(dialer *mail.Dialer, message *mail.Message) error { return dialer.DialAndSend(message) }

func Email(message *email.Email, address string) error {
	return message.Send(address, nil) // want "notimeout: message.Send"
}

func GoMail(ctx context.Context, client *gomail.Client, message *gomail.Msg) error {
	return again(ctx, func() error { return client.DialAndSendWithContext(ctx, message) }) // want "unsaferetry: "
}

func Pool(ctx context.Context, pool *smtppool.Pool, message smtppool.Email) error {
	return again(ctx, func() error { return pool.Send(message) }) // want "unsaferetry: "
}
