// Package store hides its one implementation behind an interface.
package store

import (
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Store interface {
	Put(name string, content io.Reader) error
}

type remote struct{}

func New() Store { return remote{} }

func (remote) Put(name string, content io.Reader) error {
	if err := toStart(content); err != nil {
		return err
	}
	_, err := client.Post("https://backups.example.com/files/"+name, "application/gzip", content)
	return err
}

func toStart(content io.Reader) error {
	seeker, ok := content.(io.Seeker)
	if !ok {
		return nil
	}
	_, err := seeker.Seek(0, io.SeekStart)
	return err
}
