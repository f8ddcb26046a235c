// Package mailer is part of a tree that is silent: context.AfterFunc closes the connection at the deadline.
package mailer

import (
	"context"
	"net"
	"net/smtp"
	"time"

	"example.com/cases/notimeout/closed_by_afterfunc/good/netx"
)

type Mailer struct{ Addr, Host, From string }

func (m *Mailer) Send(to string, msg []byte) error {
	conn, err := net.DialTimeout("tcp", m.Addr, 5*time.Second)
	if err != nil {
		return err
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	defer netx.CloseOnDone(ctx, conn)()
	c, err := smtp.NewClient(conn, m.Host)
	if err != nil {
		return err
	}
	if err := c.Mail(m.From); err != nil {
		return err
	}
	if err := c.Rcpt(to); err != nil {
		return err
	}
	w, err := c.Data()
	if err != nil {
		return err
	}
	if _, err := w.Write(msg); err != nil {
		return err
	}
	if err := w.Close(); err != nil {
		return err
	}
	return c.Quit()
}
