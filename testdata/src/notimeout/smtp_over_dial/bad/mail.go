// Package mail bounds the connect, and not the wait for the greeting.
package mail

import (
	"net"
	"net/smtp"
	"time"
)

func Check(host string) error {
	conn, err := net.DialTimeout("tcp", host+":25", time.Second) // want `the connection from net\.DialTimeout has no timeout, and smtp\.NewClient in Check can`
	if err != nil {
		return err
	}
	client, err := smtp.NewClient(conn, host)
	if err != nil {
		return err
	}
	return client.Quit()
}
