// Package again retries through an interface.
package again

import (
	"time"
)

type Retry interface {
	Do(attempt func() error) error
}

type counted struct{ attempts int }

func New(attempts int) Retry { return &counted{attempts} }

func (c *counted) Do(attempt func() error) (err error) {
	for range c.attempts {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
