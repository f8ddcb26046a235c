// Package locks is silent: to its helper, no count means no limit.
package locks

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type policy struct {
	retries int
	delay   time.Duration
}

func (p policy) do(attempt func() error) error {
	for n := 0; ; n++ {
		if err := attempt(); err == nil || p.retries > 0 && n >= p.retries {
			return err
		}
		time.Sleep(p.delay)
	}
}

func State(name string) error {
	return policy{delay: time.Second}.do(func() error {
		_, err := client.Get("https://locks.example.com/locks/" + name)
		_, _ = client.Get("https://locks.example.com/audit")
		return err
	})
}

// Peek is silent: it asks for no retry in so many words.
func Peek(name string) error {
	return policy{retries: 0, delay: time.Second}.do(func() error {
		_, err := client.Head("https://locks.example.com/locks/" + name)
		return err
	})
}
