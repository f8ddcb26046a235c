// Package rest takes no options.
package rest

import (
	"maps"
	"net/http"
	"time"
)

type Call struct{ header http.Header }

func Charge() error {
	call := Call{header: http.Header{}}
	return again(func() error {
		req, err := http.NewRequest(http.MethodPost, "https://pay.example.com/charges", nil)
		if err != nil {
			return err
		}
		maps.Copy(req.Header, call.header)
		return send(req) // want `POST /charges is tried up to 3 times by the loop in`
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
