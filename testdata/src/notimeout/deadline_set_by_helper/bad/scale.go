// Package scale gives its connection no deadline.
package scale

import (
	"net"
	"time"
)

func Weight(addr string) (string, error) {
	conn, err := dial(addr)
	if err != nil {
		return "", err
	}
	defer conn.Close()
	if _, err := conn.Write([]byte("WEIGH\n")); err != nil {
		return "", err
	}
	reply := make([]byte, 64)
	n, err := conn.Read(reply)
	return string(reply[:n]), err
}

func dial(addr string) (net.Conn, error) { return net.DialTimeout("tcp", addr, time.Second) } // want `net\.DialTimeout.*conn\.Read`
