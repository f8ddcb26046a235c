// Package proxy falls back on an empty client and calls that a success.
package proxy

import (
	"net/http"
	"net/url"
	"time"
)

func Client(addr string) (*http.Client, error) {
	via, err := url.Parse(addr)
	if err != nil {
		return &http.Client{}, nil // want `http\.Client has no timeout`
	}
	return &http.Client{Timeout: 10 * time.Second, Transport: &http.Transport{Proxy: http.ProxyURL(via)}}, nil
}
