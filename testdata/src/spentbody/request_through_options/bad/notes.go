// Package notes builds each attempt's request from one reader, and lets options adjust it.
package notes

import (
	"bytes"
	"errors"
	"net/http"
	"time"
)

type Option func(*http.Request)

func Save(hc *http.Client, text []byte, options ...Option) error {
	body := bytes.NewReader(text)
	for range 3 {
		req, err := http.NewRequest(http.MethodPut, "https://notes.example.com/today", body)
		if err != nil {
			return err
		}
		for _, option := range options {
			option(req)
		}
		if resp, err := hc.Do(req); err == nil { // want `PUT /today.*\b3\b.*Save.*reader`
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return errors.New("not saved")
}
