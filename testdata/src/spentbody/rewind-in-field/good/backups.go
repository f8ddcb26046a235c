// Package backups is silent: each attempt has the content rewound.
package backups

import (
	"io"
	"time"
)

type Store interface {
	Put(name string, content io.Reader) error
}

type Upload struct {
	Content io.Reader
	Rewind  func() error
}

func Save(store Store, upload Upload) error {
	return again(func() error {
		if err := upload.Rewind(); err != nil {
			return err
		}
		return store.Put("backup", upload.Content)
	})
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
