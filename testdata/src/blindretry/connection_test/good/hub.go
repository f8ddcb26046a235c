// Package hub is silent: it waits for the hub to be reachable, which may answer anything until then.
package hub

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Open(url string) (err error) {
	for range 10 {
		if err = checkReachable(url); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func checkReachable(url string) error {
	resp, err := client.Get(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	return nil
}
