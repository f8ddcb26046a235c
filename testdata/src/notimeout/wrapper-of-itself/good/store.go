// Package store is silent: the client behind a wrapper that may hold itself has a timeout.
package store

import (
	"net/http"
	"time"
)

type Store interface {
	Get(key string) error
}

type remote struct{ client *http.Client }

func (r remote) Get(key string) error {
	resp, err := r.client.Get("https://store.example.com/" + key)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

type wrapper struct{ Store }

func Read(key string, layers int) error {
	w := &wrapper{remote{&http.Client{Timeout: time.Second}}}
	if layers > 1 {
		w.Store = w
	}
	var store Store = w
	return store.Get(key)
}
