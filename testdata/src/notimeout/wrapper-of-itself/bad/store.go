// Package store has a client with no timeout behind a wrapper that may hold itself.
package store

import (
	"net/http"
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
	w := &wrapper{remote{&http.Client{}}} // want `http\.Client has no timeout, and GET store\.example\.com in remote\.Get can wait for`
	if layers > 1 {
		w.Store = w
	}
	var store Store = w
	return store.Get(key)
}
