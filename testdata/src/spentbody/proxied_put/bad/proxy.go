// Package proxy sends a PUT that it relays again, with a clone that shares its body.
package proxy

import (
	"errors"
	"net/http"
	"time"
)

func Relay(req *http.Request) (*http.Response, error) {
	if req.Method != http.MethodPut {
		return nil, errors.ErrUnsupported
	}
	return send(req, 2)
}

func send(req *http.Request, retries int) (*http.Response, error) {
	resp, err := http.DefaultTransport.RoundTrip(req.Clone(req.Context())) // want `first attempt uses up`
	if err != nil || resp.StatusCode != http.StatusServiceUnavailable || retries == 0 {
		return resp, err
	}
	time.Sleep(time.Second)
	return send(req, retries-1)
}
