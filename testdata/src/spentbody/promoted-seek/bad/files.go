// Package files never rewinds the document.
package files

import (
	"context"
	"io"
	"time"
)

type Store interface {
	Upload(ctx context.Context, name string, content io.Reader) error
}

type Document struct {
	io.ReadSeeker
	Name string
}

func Put(ctx context.Context, s Store, d *Document) error {
	return withRetry(func() error {
		return s.Upload(ctx, d.Name, d) // want `s\.Upload is tried up to 3 times by the loop in withRetry`
	})
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
