// Package catalog is silent: the trimmed path is that of a search.
package catalog

import (
	"fmt"
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Call(server *url.URL, shop string) error {
	path := fmt.Sprintf("/shops/%s/search", shop)
	if path[0] == '/' {
		path = path[1:]
	}
	return again(func() error {
		resp, err := client.Post(server.ResolveReference(&url.URL{Path: path}).String(), "application/json", nil)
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
