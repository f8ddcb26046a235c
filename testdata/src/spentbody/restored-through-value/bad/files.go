// Package files restores the body only before the retry.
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
	u.restore()
	return withRetry(func() error {
		resp, err := c.Do(u.req) // want `the PUT request is tried up to 3 times by the loop`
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
