// Package stress is silent: it sends random bytes, of which there are always more.
package stress

import (
	"io"
	"math/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Minute}

func Write(source *rand.Rand) error {
	_, err := client.Post("https://filer.example.com/files", "application/octet-stream", io.LimitReader(source, 1024))
	if err != nil {
		_, err = client.Post("https://filer.example.com/files", "application/octet-stream", io.LimitReader(source, 1024))
	}
	return err
}
