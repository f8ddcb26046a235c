// Package files is silent: a method of a struct value restores the body of the request that it points to.
package files

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

type upload struct {
	req     *http.Request
	content []byte
}

func (u upload) restore() { u.req.Body = io.NopCloser(bytes.NewReader(u.content)) }

func Put(c *http.Client, address string, content []byte) error {
	req, err := http.NewRequest(http.MethodPut, address, bytes.NewReader(content))
	if err != nil {
		return err
	}
	u := upload{req, content}
	return withRetry(func() error {
		u.restore()
		resp, err := c.Do(u.req)
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
