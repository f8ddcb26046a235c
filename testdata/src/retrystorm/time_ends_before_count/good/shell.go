// Package shell is silent: only one layer retries.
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
	return connect(addr)
}
