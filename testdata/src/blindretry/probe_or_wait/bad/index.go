// Package index repeats a read whatever its status.
package index

import (
	"errors"
	"net/http"
	"time"
)

func Load(hc *http.Client) (err error) {
	for range 10 { // want `GET /shards.*Load.*\b400\b.*\b422\b`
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
