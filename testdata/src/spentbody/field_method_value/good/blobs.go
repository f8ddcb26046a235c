// Package blobs keeps bytes in the field and wraps them for each attempt.
package blobs

import (
	"bytes"
	"net/http"

	"github.com/avast/retry-go/v5"
)

type upload struct {
	hc   *http.Client
	dst  string
	body []byte
}

func (u *upload) once() error {
	resp, err := u.hc.Post(u.dst, "application/octet-stream", bytes.NewReader(u.body))
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Put(hc *http.Client, dst string, data []byte) error {
	u := &upload{hc: hc, dst: dst, body: data}
	return retry.New(retry.Attempts(3)).Do(u.once)
}
