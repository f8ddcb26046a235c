// Package mailer is silent: a deadline on the connection covers the whole SMTP dialogue.
package mailer

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/smtp"
	"sync"
	"time"
)

type Relay struct {
	Host, Port, From string
	Auth             smtp.Auth
	mu               sync.Mutex
	sent, refused    int
}

const sessionLimit = 45 * time.Second

func (r *Relay) Deliver(to []string, msg []byte) error {
	d := &net.Dialer{Timeout: 10 * time.Second, KeepAlive: 30 * time.Second}
	conn, err := tls.DialWithDialer(d, "tcp", net.JoinHostPort(r.Host, r.Port), &tls.Config{ServerName: r.Host})
	if err != nil {
		return fmt.Errorf("dial relay: %w", err)
	}
	defer conn.Close()
	if err := conn.SetDeadline(time.Now().Add(sessionLimit)); err != nil {
		return err
	}
	c, err := smtp.NewClient(conn, r.Host)
	if err != nil {
		return fmt.Errorf("greeting: %w", err)
	}
	if ok, _ := c.Extension("AUTH"); ok && r.Auth != nil {
		if err := c.Auth(r.Auth); err != nil {
			return fmt.Errorf("auth: %w", err)
		}
	}
	if err := r.envelope(c, to); err != nil {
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
	r.mu.Lock()
	r.sent++
	r.mu.Unlock()
	return c.Quit()
}

func (r *Relay) envelope(c *smtp.Client, to []string) error {
	if err := c.Mail(r.From); err != nil {
		return err
	}
	accepted := 0
	for _, addr := range to {
		if err := c.Rcpt(addr); err != nil {
			slog.Warn("recipient refused", "addr", addr, "err", err)
			r.mu.Lock()
			r.refused++
			r.mu.Unlock()
			continue
		}
		accepted++
	}
	if accepted == 0 {
		return errors.New("no recipient accepted")
	}
	return nil
}
