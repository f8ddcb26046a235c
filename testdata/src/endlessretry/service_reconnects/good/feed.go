// Package feed is silent: a service that has lost its connection has nothing better to do than reconnect.
package feed

import (
	"io"
	"log"
	"net"
	"time"
)

func reconnect(addr string) net.Conn {
	for {
		conn, err := net.DialTimeout("tcp", addr, time.Second)
		if err == nil {
			return conn
		}
		time.Sleep(time.Second)
	}
}

func Follow(w io.Writer, conn net.Conn, addr string) {
	for {
		_, err := io.Copy(w, conn)
		log.Print("feed lost: ", err)
		conn.Close()
		conn = reconnect(addr)
	}
}
