// Package probe is silent: the client gives up before the timer fires.
package probe

import (
	"errors"
	"net/http"
	"sync"
	"time"
)

func Ask(address string) error {
	client := &http.Client{Timeout: 2 * time.Second}
	var workers sync.WaitGroup
	done := make(chan error, 1)
	workers.Go(func() {
		_, err := client.Get(address)
		done <- err
	})
	select {
	case err := <-done:
		return err
	case <-time.After(3 * time.Second):
		return errors.New("too slow")
	}
}
