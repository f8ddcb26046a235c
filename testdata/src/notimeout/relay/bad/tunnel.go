// Package tunnel asks a question, and copies the answer.
package tunnel

import (
	"fmt"
	"io"
	"net"
	"os"
	"time"
)

func Serve(client net.Conn, address string) error {
	server, err := net.DialTimeout("tcp", address, time.Second) // want `the connection from net\.DialTimeout has no timeout, and io\.Copy in Serve can`
	if err != nil {
		return err
	}
	defer server.Close()
	fmt.Fprintln(server, "status")
	_, err = io.Copy(os.Stdout, server)
	return err
}
