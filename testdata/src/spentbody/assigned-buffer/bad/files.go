// Package files fills the buffer once.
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
		return s.Upload(ctx, "report", buffer) // want `s\.Upload is tried up to 3 times by the loop in withRetry`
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
