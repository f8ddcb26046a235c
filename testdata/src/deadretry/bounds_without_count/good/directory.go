// Package directory is silent: the count is set.
package directory

import (
	"net/http"
	"time"
)

type backoff struct {
	retries      int
	initial, max time.Duration
}

func (b backoff) run(op func() error) error {
	wait := b.initial
	for n := 0; ; n++ {
		if err := op(); err == nil || n >= b.retries {
			return err
		}
		time.Sleep(wait)
		wait = min(wait*2, b.max)
	}
}

func Ping(url string) error {
	policy := backoff{retries: 3, initial: 200 * time.Millisecond, max: 5 * time.Second}
	return policy.run(func() error {
		_, err := http.Get(url)
		return err
	})
}
