// Package blobs keeps a reader in a field that every attempt sends.
package blobs

import (
	"bytes"
	"io"
	"net/http"

	"github.com/avast/retry-go/v5"
)

type upload struct {
	hc   *http.Client
	dst  string
	body io.Reader
}

func (u *upload) once() error {
	resp, err := u.hc.Post(u.dst, "application/octet-stream", u.body)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Put(hc *http.Client, dst string, data []byte) error {
	u := &upload{hc: hc, dst: dst, body: bytes.NewBuffer(data)}
	return retry.New(retry.Attempts(3)).Do(u.once) // want `POST.*\b3\b.*avast/retry-go.*reader`
}
