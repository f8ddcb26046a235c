// Package proxy is silent: it does so only with a HEAD.
package proxy

import (
	"errors"
	"net/http"
	"time"
)

func Relay(req *http.Request) (*http.Response, error) {
	if req.Method != http.MethodHead {
		return nil, errors.ErrUnsupported
	}
	return send(req, 2)
}

func send(req *http.Request, retries int) (*http.Response, error) {
	resp, err := http.DefaultTransport.RoundTrip(req.Clone(req.Context()))
	if err != nil || resp.StatusCode != http.StatusServiceUnavailable || retries == 0 {
		return resp, err
	}
	time.Sleep(time.Second)
	return send(req, retries-1)
}
