// Package clam is fine: the connection has a deadline.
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
	conn.SetDeadline(time.Now().Add(5 * time.Second))
	if _, err := conn.Write([]byte("VERSION\n")); err != nil {
		return "", err
	}
	buf := make([]byte, 256)
	n, err := conn.Read(buf)
	return string(buf[:n]), err
}
