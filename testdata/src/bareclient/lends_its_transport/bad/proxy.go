// Package proxy wraps the transport of a client, and hands the client out.
package proxy

import (
	"net/http"
	"net/http/httputil"
)

func New() (*httputil.ReverseProxy, *http.Client) {
	hc := &http.Client{Transport: &http.Transport{MaxIdleConns: 8}} // want `http.Client has no timeout`
	return &httputil.ReverseProxy{Transport: hc.Transport}, hc
}
