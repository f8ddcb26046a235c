// Package ledger posts an entry and then its receipt, and starts again if either fails.
package ledger

import (
	"errors"
	"net/http"
	"sync/atomic"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

var errBusy = errors.New("busy")

func post(path string) error {
	resp, err := client.Post("https://ledger.example.com"+path, "application/json", nil)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusTooManyRequests {
		return errBusy
	}
	return nil
}

var single atomic.Bool

func Record(again bool) (err error) {
	if single.Load() {
		err = post("/charges") // want `POST /charges .*when POST /charges/batch fails after it`
	}
	if err == nil {
		err = post("/charges/batch")
	}
	if again && errors.Is(err, errBusy) {
		return Record(false)
	}
	return err
}
