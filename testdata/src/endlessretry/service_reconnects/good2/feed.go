// Package feed is silent: the dialling lies in the loop that the service lives in.
package feed

import (
	"io"
	"log"
	"net"
	"time"
)

func Follow(w io.Writer, addr string) {
	for {
		var conn net.Conn
		for {
			var err error
			if conn, err = net.DialTimeout("tcp", addr, time.Second); err == nil {
				break
			}
			time.Sleep(time.Second)
		}
		_, err := io.Copy(w, conn)
		log.Print("feed lost: ", err)
		conn.Close()
	}
}
