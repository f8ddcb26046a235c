// Package rest is silent: whoever builds the request may give it a key.
package rest

import (
	"net/http"
	"time"
)

type Request struct {
	method  string
	headers map[string]string
}

func Post() *Request { return &Request{method: http.MethodPost, headers: map[string]string{}} }

func (r *Request) Header(name, value string) *Request {
	r.headers[name] = value
	return r
}

func (r *Request) Do() error {
	return again(func() error {
		req, err := http.NewRequest(r.method, "https://pay.example.com/charges", nil)
		if err != nil {
			return err
		}
		for name, value := range r.headers {
			req.Header.Set(name, value)
		}
		return send(req)
	})
}

var client = &http.Client{Timeout: time.Second}

func send(req *http.Request) error {
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
