// Package daemon dials another machine.
package daemon

import (
	"context"
	"net"
	"net/http"
)

var client = &http.Client{Transport: &http.Transport{ // want `http\.Client has no timeout, and GET /status in Status can wait for`
	DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", "daemon.example.com:80")
	},
}}

func Status() (*http.Response, error) { return client.Get("http://daemon/status") }
