// Package rooms is silent: the type switch lets through only the store whose client has one.
package rooms

import (
	"net/http"
	"time"
)

type local struct{ hc *http.Client }

type remote struct{ hc *http.Client }

func open(shared bool) any {
	if shared {
		return &remote{hc: &http.Client{Timeout: time.Second}}
	}
	return &local{hc: http.DefaultClient}
}

func List(shared bool) (*http.Response, error) {
	switch store := open(shared).(type) {
	case *remote:
		return store.hc.Get("https://rooms.example.com/list")
	}
	return nil, nil
}
