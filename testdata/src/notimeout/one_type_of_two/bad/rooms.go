// Package rooms picks the store whose client has no timeout.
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
	case *local:
		return store.hc.Get("https://rooms.example.com/list") // want `GET /list can wait for ever`
	}
	return nil, nil
}
