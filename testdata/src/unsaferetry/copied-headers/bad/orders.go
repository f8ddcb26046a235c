// Package orders copies headers that hold no key.
package orders

import (
	"maps"
	"net/http"
	"time"
)

type Order interface{ Headers() http.Header }

var client = &http.Client{Timeout: time.Second}

func Place(order Order) error {
	return again(func() error {
		req, err := http.NewRequest(http.MethodPost, "https://shop.example.com/orders", nil)
		if err != nil {
			return err
		}
		maps.Copy(req.Header, http.Header{"Accept": {"application/json"}})
		resp, err := client.Do(req) // want `POST /orders is tried up to 3 times by the loop in`
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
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
