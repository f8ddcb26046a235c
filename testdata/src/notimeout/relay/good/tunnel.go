// Package tunnel is silent: a relay between two connections is a stream.
package tunnel

import (
	"io"
	"net"
	"time"
)

func Serve(client net.Conn, address string) error {
	server, err := net.DialTimeout("tcp", address, time.Second)
	if err != nil {
		return err
	}
	defer server.Close()
	go io.Copy(server, client)
	_, err = io.Copy(client, server)
	return err
}
