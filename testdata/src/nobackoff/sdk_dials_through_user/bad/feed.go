// Package feed dials again at once in a loop of its own.
package feed

import (
	"net"
	"time"
)

func dial() (net.Conn, error) { return net.DialTimeout("tcp", "feed.example.com:7000", time.Second) }

func Open() (conn net.Conn, err error) {
	for range 3 { // want `net\.DialTimeout`
		if conn, err = dial(); err == nil {
			break
		}
	}
	return conn, err
}
