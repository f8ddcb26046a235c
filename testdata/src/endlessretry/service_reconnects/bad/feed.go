// Package feed dials for ever on behalf of one caller.
package feed

import (
	"io"
	"net"
	"time"
)

func connect(addr string) net.Conn {
	for { // want `net\.DialTimeout`
		conn, err := net.DialTimeout("tcp", addr, time.Second)
		if err == nil {
			return conn
		}
		time.Sleep(time.Second)
	}
}

func Copy(w io.Writer, addr string) error {
	conn := connect(addr)
	defer conn.Close()
	_, err := io.Copy(w, conn)
	return err
}
