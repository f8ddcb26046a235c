// Package feed reconnects for ever with no wait, which its name does not excuse.
package feed

import (
	"io"
	"net"
	"time"
)

func reconnect(addr string) net.Conn {
	for { // want `net\.DialTimeout`
		conn, err := net.DialTimeout("tcp", addr, time.Second)
		if err == nil {
			return conn
		}
	}
}

func Copy(w io.Writer, addr string) error {
	conn := reconnect(addr)
	defer conn.Close()
	_, err := io.Copy(w, conn)
	return err
}
