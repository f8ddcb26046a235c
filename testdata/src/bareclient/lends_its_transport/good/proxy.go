// Package proxy is silent: the client only carries a transport to a proxy, and sends nothing.
package proxy

import (
	"net/http"
	"net/http/httputil"
)

func New() (*httputil.ReverseProxy, *http.Client) {
	hc := &http.Client{Transport: &http.Transport{MaxIdleConns: 8}}
	return &httputil.ReverseProxy{Transport: hc.Transport}, nil
}
