// Package files is silent: resty is told to reset its readers.
package files

import (
	"bytes"
	"time"

	"github.com/go-resty/resty/v2"
)

var client = resty.New().SetTimeout(time.Minute).SetRetryCount(3).SetRetryResetReaders(true)

func Put(name string, data []byte) error {
	_, err := client.R().SetFileReader("file", name, bytes.NewReader(data)).Put("https://files.example.com/" + name)
	return err
}
