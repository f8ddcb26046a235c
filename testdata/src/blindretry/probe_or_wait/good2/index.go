// Package index is silent: a function named Wait waits for the service to come up.
package index

import (
	"errors"
	"net/http"
	"time"
)

func Wait(hc *http.Client) (err error) {
	for range 10 {
		if err = shards(hc); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func shards(hc *http.Client) error {
	resp, err := hc.Get("https://index.example.com/shards")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	return nil
}
