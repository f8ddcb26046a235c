// Package uploads is silent: a method opens the body for each attempt.
package uploads

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

type Upload struct {
	Data []byte
	body io.Reader
}

func (u *Upload) open() { u.body = bytes.NewReader(u.Data) }

func Put(upload *Upload) error {
	return again(func() error {
		upload.open()
		req, err := http.NewRequest(http.MethodPut, "https://files.example.com/report", upload.body)
		if err != nil {
			return err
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
