// Package web is silent: the client has a timeout.
package web

import (
	"net"
	"net/http"
	"time"
)

func New() http.Client {
	dialer := &net.Dialer{Timeout: time.Second}
	return http.Client{Transport: &http.Transport{DialContext: dialer.DialContext}, Timeout: time.Minute}
}
