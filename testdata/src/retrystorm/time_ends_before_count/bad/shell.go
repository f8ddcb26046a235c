// Package shell nests one helper twice, and its time limit comes long before its count.
package shell

import (
	"context"
	"net"
	"time"

	"github.com/cenkalti/backoff/v5"
)

func patiently(try func() error) error {
	_, err := backoff.Retry(context.Background(), func() (bool, error) { return true, try() },
		backoff.WithMaxTries(100), backoff.WithMaxElapsedTime(2*time.Second))
	return err
}

func connect(addr string) error {
	return patiently(func() error {
		_, err := net.Dial("tcp", addr)
		return err
	})
}

func Session(addr string) error {
	return patiently(func() error { return connect(addr) }) // want `n × n times, because the retry in Session repeats the failures of the retry in connect`
}
