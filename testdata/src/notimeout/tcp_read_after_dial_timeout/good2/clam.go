// Package clam is fine: the connection is closed at a deadline.
package clam

import (
	"net"
	"time"
)

type Scanner struct{ Addr string }

func (s Scanner) Version() (string, error) {
	conn, err := net.DialTimeout("tcp", s.Addr, 3*time.Second)
	if err != nil {
		return "", err
	}
	defer conn.Close()
	t := time.AfterFunc(5*time.Second, func() { conn.Close() })
	defer t.Stop()
	if _, err := conn.Write([]byte("VERSION\n")); err != nil {
		return "", err
	}
	buf := make([]byte, 256)
	n, err := conn.Read(buf)
	return string(buf[:n]), err
}
