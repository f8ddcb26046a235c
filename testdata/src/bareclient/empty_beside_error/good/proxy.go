// Package proxy is silent: the empty client comes with an error, so no caller goes on with it.
package proxy

import (
	"net/http"
	"net/url"
	"time"
)

func Client(addr string) (*http.Client, error) {
	via, err := url.Parse(addr)
	if err != nil {
		return &http.Client{}, err
	}
	return &http.Client{Timeout: 10 * time.Second, Transport: &http.Transport{Proxy: http.ProxyURL(via)}}, nil
}
