// Package report holds a slot directly around a retry and its waits.
package report

import (
	"errors"
	"net/http"
	"time"
)

var slots = make(chan struct{}, 4)

func Build(hc *http.Client) error {
	select { // want `Build.*outside.*fetch.*GET /totals`
	case slots <- struct{}{}:
		defer func() { <-slots }()
	default:
		return errors.New("busy")
	}
	return fetch(hc)
}

func fetch(hc *http.Client) error {
	for range 3 {
		if resp, err := hc.Get("https://sales.example.com/totals"); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return errors.New("no totals")
}
