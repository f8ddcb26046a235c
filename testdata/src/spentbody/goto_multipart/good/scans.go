// Package scans sends a fresh reader over the buffer's bytes.
package scans

import (
	"bytes"
	"errors"
	"mime/multipart"
	"net/http"
	"time"
)

func Submit(hc *http.Client, text string) error {
	var form bytes.Buffer
	w := multipart.NewWriter(&form)
	if err := errors.Join(w.WriteField("text", text), w.Close()); err != nil {
		return err
	}
	retried := false
send:
	resp, err := hc.Post("https://scan.example/validate", w.FormDataContentType(), bytes.NewReader(form.Bytes()))
	if err != nil && !retried {
		retried = true
		time.Sleep(time.Second)
		goto send
	}
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
