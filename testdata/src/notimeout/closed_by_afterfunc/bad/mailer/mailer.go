// Package mailer is reported: only the dial is limited; the SMTP exchange can wait for ever.
package mailer

import (
	"net"
	"net/smtp"
	"time"
)

type Mailer struct{ Addr, Host, From string }

func (m *Mailer) Send(to string, msg []byte) error {
	conn, err := net.DialTimeout("tcp", m.Addr, 5*time.Second) // want `the connection from net\.DialTimeout has no timeout, and smtp\.NewClient in Mailer\.Send can wait for ever because it takes no context`
	if err != nil {
		return err
	}
	defer conn.Close()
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
