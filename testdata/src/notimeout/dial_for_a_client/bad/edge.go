// Package edge shakes hands with no limit.
package edge

import (
	"crypto/tls"
	"net"
)

func Connect() (net.Conn, error) {
	return tls.Dial("tcp", "edge.example.com:443", nil) // want `tls\.Dial`
}
