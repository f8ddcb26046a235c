// Package edge is silent: it dials on behalf of a client, whose timeout ends the request.
package edge

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"time"
)

func NewClient() *http.Client {
	return &http.Client{Timeout: time.Minute, Transport: &http.Transport{
		DialTLSContext: func(context.Context, string, string) (net.Conn, error) {
			return tls.Dial("tcp", "edge.example.com:443", nil)
		},
	}}
}
