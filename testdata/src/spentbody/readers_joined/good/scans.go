// Package scans is silent: each attempt joins new readers.
package scans

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

func Submit(header, content []byte) (err error) {
	for range 3 {
		message := io.MultiReader(bytes.NewReader(header), bytes.NewReader(content))
		if _, err = http.Post("https://scan.example.com/check", "message/rfc822", message); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
