// Package stress sends the rest of one file again when a write fails.
package stress

import (
	"io"
	"net/http"
	"os"
	"time"
)

var client = &http.Client{Timeout: time.Minute}

func Write(source *os.File) error {
	_, err := client.Post("https://filer.example.com/files", "application/octet-stream", io.LimitReader(source, 1024))
	if err != nil {
		_, err = client.Post("https://filer.example.com/files", "application/octet-stream", io.LimitReader(source, 1024)) // want `sent a second time`
	}
	return err
}
