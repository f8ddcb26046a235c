// Package notices keeps its settings in a field, and nothing sets their count.
package notices

import (
	"net/http"
	"time"
)

type policy struct {
	maxRetries int
	delay      time.Duration
}

func (p policy) run(op func() error) error {
	for retries := 0; ; retries++ {
		if err := op(); err == nil || retries >= p.maxRetries {
			return err
		}
		time.Sleep(p.delay)
	}
}

type Board struct{ retry policy }

func New() *Board { return &Board{retry: policy{delay: time.Second}} }

func (b *Board) Read(url string) error {
	return b.retry.run(func() error { // want `number of attempts is not set`
		_, err := http.Get(url)
		return err
	})
}
