// Package web limits only the dial.
package web

import (
	"net"
	"net/http"
	"time"
)

func New() http.Client {
	dialer := &net.Dialer{Timeout: time.Second}
	return http.Client{Transport: &http.Transport{DialContext: dialer.DialContext}} // want `http.Client has no timeout`
}
