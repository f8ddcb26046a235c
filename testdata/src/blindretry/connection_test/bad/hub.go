// Package hub asks again for a page that it may not see.
package hub

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Open(url string) (err error) {
	for range 10 { // want `even after 400`
		if err = visit(url); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func visit(url string) error {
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
