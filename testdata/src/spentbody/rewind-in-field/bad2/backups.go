// Package backups resets something other than its content.
package backups

import (
	"io"
	"time"
)

type Store interface {
	Put(name string, content io.Reader) error
}

type Upload struct {
	Content    io.Reader
	ResetTimer func() error
}

func Save(store Store, upload Upload) error {
	return again(func() error {
		if err := upload.ResetTimer(); err != nil {
			return err
		}
		return store.Put("backup", upload.Content) // want `store\.Put is tried up to 3 times by the loop in again`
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
