// Package bus has middleware for handlers.
package bus

import (
	"time"

	"github.com/google/uuid"
)

type Handler func(key string, cents int) error

func Stamp(next Handler) Handler {
	return func(_ string, cents int) error { return next(uuid.NewString(), cents) }
}

func Retry(next Handler) Handler {
	return func(key string, cents int) error {
		return again(func() error { return next(key, cents) })
	}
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
