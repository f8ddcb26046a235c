// Package uploads is silent: one wrapper holds readers of two kinds, each made anew.
package uploads

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

type counter struct {
	from io.Reader
	read int
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.from.Read(p)
	c.read += n
	return n, err
}

type body struct{ io.Reader }

func put(open func() io.Reader) error {
	return again(func() error {
		req, err := http.NewRequest(http.MethodPut, "https://files.example.com/report", open())
		if err != nil {
			return err
		}
		return send(req)
	})
}

func Counted(data []byte) error {
	return put(func() io.Reader { return &body{&counter{from: bytes.NewReader(data)}} })
}

func Plain(data []byte) error {
	return put(func() io.Reader { return &body{bytes.NewReader(data)} })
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
