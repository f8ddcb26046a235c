// Package uploads is silent: a hook rewinds the body.
package uploads

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"time"
)

type retrier struct{ hooks []func() }

func (r retrier) with(hook func()) retrier {
	r.hooks = append(slices.Clone(r.hooks), hook)
	return r
}

func (r retrier) do(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			break
		}
		for _, hook := range r.hooks {
			hook()
		}
		time.Sleep(time.Second)
	}
	return err
}

func Put(data []byte) error {
	body := bytes.NewReader(data)
	return retrier{}.with(func() { _, _ = body.Seek(0, io.SeekStart) }).do(func() error {
		req, err := http.NewRequest(http.MethodPut, "https://files.example.com/report", body)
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
