// Package files is silent: each attempt rewinds the reader that the document embeds.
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
		if _, err := d.Seek(0, io.SeekStart); err != nil {
			return err
		}
		return s.Upload(ctx, d.Name, d)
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
