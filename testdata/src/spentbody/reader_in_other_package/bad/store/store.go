// Package store spends any reader that it is given, and so has the finding.
package store

import (
	"errors"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Put(url string, body io.Reader) error {
	for range 3 {
		req, err := http.NewRequest("PUT", url, body)
		if err != nil {
			return err
		}
		resp, err := client.Do(req) // want `PUT`
		if err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return errors.New("not stored")
}
