// Package catalog posts an order, on a path that is trimmed as generated clients do.
package catalog

import (
	"fmt"
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Call(server *url.URL, shop string) error {
	path := fmt.Sprintf("/shops/%s/orders", shop)
	if path[0] == '/' {
		path = path[1:]
	}
	return again(func() error {
		resp, err := client.Post(server.ResolveReference(&url.URL{Path: path}).String(), "application/json", nil) // want `POST shops/…/orders is tried up to 3 times by the loop in`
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
