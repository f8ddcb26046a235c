// Package files is silent: each attempt assigns a full buffer.
package files

import (
	"bytes"
	"context"
	"io"
	"time"
)

type Store interface {
	Upload(ctx context.Context, name string, content io.Reader) error
}

func Put(ctx context.Context, s Store, content []byte) error {
	buffer := bytes.NewBuffer(content)
	return withRetry(func() error {
		*buffer = *bytes.NewBuffer(content)
		return s.Upload(ctx, "report", buffer)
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
