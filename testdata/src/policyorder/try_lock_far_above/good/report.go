// Package report is silent: the try-lock turns away whole reports, of which the retry is a distant detail.
package report

import (
	"errors"
	"net/http"
	"time"
)

var slots = make(chan struct{}, 4)

func Build(hc *http.Client) error {
	select {
	case slots <- struct{}{}:
		defer func() { <-slots }()
	default:
		return errors.New("busy")
	}
	return render(hc)
}

func render(hc *http.Client) error { return tables(hc) }

func tables(hc *http.Client) error { return sales(hc) }

func sales(hc *http.Client) error { return fetch(hc) }

func fetch(hc *http.Client) error {
	for range 3 {
		if resp, err := hc.Get("https://sales.example.com/totals"); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return errors.New("no totals")
}
