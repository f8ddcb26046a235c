// Package mail is silent: the connection has a deadline.
package mail

import (
	"net"
	"net/smtp"
	"time"
)

func Check(host string) error {
	conn, err := net.DialTimeout("tcp", host+":25", time.Second)
	if err != nil {
		return err
	}
	conn.SetDeadline(time.Now().Add(time.Minute))
	client, err := smtp.NewClient(conn, host)
	if err != nil {
		return err
	}
	return client.Quit()
}
