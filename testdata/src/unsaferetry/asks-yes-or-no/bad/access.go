// Package access adds a reader.
package access

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func AddReader(input []byte) (yes bool, err error) {
	err = again(func() error {
		resp, err := client.Post("https://policy.example.com/v1/data/reader", "application/json", bytes.NewReader(input)) // want `POST /v1/data/reader is tried up to 3 times by the loop in`
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		return json.NewDecoder(resp.Body).Decode(&yes)
	})
	return yes, err
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
