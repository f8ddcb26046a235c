// Package daemon is silent: no network lies behind a Unix socket.
package daemon

import (
	"context"
	"net"
	"net/http"
)

var client = &http.Client{Transport: &http.Transport{
	DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", "/run/daemon.sock")
	},
}}

func Status() (*http.Response, error) { return client.Get("http://daemon/status") }
