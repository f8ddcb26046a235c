// Package clam bounds only the connect and then waits for a reply for ever.
package clam

import (
	"net"
	"time"
)

type Scanner struct{ Addr string }

func (s Scanner) Version() (string, error) {
	conn, err := net.DialTimeout("tcp", s.Addr, 3*time.Second) // want `net\.DialTimeout.*conn\.Read.*Scanner\.Version`
	if err != nil {
		return "", err
	}
	defer conn.Close()
	if _, err := conn.Write([]byte("VERSION\n")); err != nil {
		return "", err
	}
	buf := make([]byte, 256)
	n, err := conn.Read(buf)
	return string(buf[:n]), err
}
