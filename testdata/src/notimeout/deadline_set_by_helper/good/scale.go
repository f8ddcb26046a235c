// Package scale is silent: the helper gives the connection a deadline.
package scale

import (
	"net"
	"time"
)

func Weight(addr string) (string, error) {
	conn, err := net.DialTimeout("tcp", addr, time.Second)
	if err != nil {
		return "", err
	}
	defer conn.Close()
	prepare(conn)
	if _, err := conn.Write([]byte("WEIGH\n")); err != nil {
		return "", err
	}
	reply := make([]byte, 64)
	n, err := conn.Read(reply)
	return string(reply[:n]), err
}

func prepare(conn net.Conn) {
	conn.SetDeadline(time.Now().Add(5 * time.Second))
}
