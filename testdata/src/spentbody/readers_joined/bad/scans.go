// Package scans joins two readers before the retry.
package scans

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

func Submit(header, content []byte) (err error) {
	message := io.MultiReader(bytes.NewReader(header), bytes.NewReader(content))
	for range 3 {
		if _, err = http.Post("https://scan.example.com/check", "message/rfc822", message); err == nil { // want `POST /check`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
