// Package rest is silent: an option may set a key.
package rest

import (
	"maps"
	"net/http"
	"time"
)

type Call struct{ header http.Header }

func Charge(options ...func(*Call)) error {
	call := Call{header: http.Header{}}
	for _, option := range options {
		option(&call)
	}
	return again(func() error {
		req, err := http.NewRequest(http.MethodPost, "https://pay.example.com/charges", nil)
		if err != nil {
			return err
		}
		maps.Copy(req.Header, call.header)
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
