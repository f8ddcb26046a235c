// Package files lets resty repeat an upload from a reader.
package files

import (
	"bytes"
	"time"

	"github.com/go-resty/resty/v2"
)

var client = resty.New().SetTimeout(time.Minute).SetRetryCount(3)

func Put(name string, data []byte) error {
	_, err := client.R().SetFileReader("file", name, bytes.NewReader(data)).Put("https://files.example.com/" + name) // want `PUT files\.example\.com is tried up to 4 times by the resty retry`
	return err
}
