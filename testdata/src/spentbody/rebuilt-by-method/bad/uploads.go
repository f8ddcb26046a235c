// Package uploads opens its body once.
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
	upload.open()
	return again(func() error {
		req, err := http.NewRequest(http.MethodPut, "https://files.example.com/report", upload.body)
		if err != nil {
			return err
		}
		return send(req) // want `PUT /report is tried up to 3 times by the loop in`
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
