// Package notes is silent: each attempt has a reader of its own.
package notes

import (
	"bytes"
	"errors"
	"net/http"
	"time"
)

type Option func(*http.Request)

func Save(hc *http.Client, text []byte, options ...Option) error {
	for range 3 {
		body := bytes.NewReader(text)
		req, err := http.NewRequest(http.MethodPut, "https://notes.example.com/today", body)
		if err != nil {
			return err
		}
		for _, option := range options {
			option(req)
		}
		if resp, err := hc.Do(req); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return errors.New("not saved")
}
