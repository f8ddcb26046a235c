// Package race gives up on slow work.
package race

import (
	"errors"
	"time"
)

func Within(limit time.Duration, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-time.After(limit):
		return errors.New("too slow")
	}
}
