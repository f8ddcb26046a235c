// Package reports seeks to where it is.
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
		if _, err := file.Seek(0, io.SeekCurrent); err != nil {
			return err
		}
		return store.Put("report", file) // want `store\.Put is tried up to 3 times by the loop in again`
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
