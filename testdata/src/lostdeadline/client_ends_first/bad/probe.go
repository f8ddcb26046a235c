// Package probe abandons a request that may take a minute.
package probe

import (
	"errors"
	"net/http"
	"sync"
	"time"
)

func Ask(address string) error {
	client := &http.Client{Timeout: time.Minute}
	var workers sync.WaitGroup
	done := make(chan error, 1)
	workers.Go(func() {
		_, err := client.Get(address)
		done <- err
	})
	select { // want `the select gives up on its timer but the GET request runs`
	case err := <-done:
		return err
	case <-time.After(3 * time.Second):
		return errors.New("too slow")
	}
}
