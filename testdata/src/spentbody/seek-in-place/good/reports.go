// Package reports is silent: it seeks to the start.
package reports

import (
	"io"
	"os"
	"time"
)

type Store interface {
	Put(name string, content io.Reader) error
}

func Save(store Store, file *os.File) error {
	return again(func() error {
		if _, err := file.Seek(0, io.SeekStart); err != nil {
			return err
		}
		return store.Put("report", file)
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
