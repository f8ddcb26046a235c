// Package report is silent: the limiter paces whole reports, of which the retry is a distant detail.
package report

import (
	"context"
	"errors"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

var pace = rate.NewLimiter(1, 5)

func Build(ctx context.Context, hc *http.Client) error {
	if err := pace.Wait(ctx); err != nil {
		return err
	}
	return render(hc)
}

func render(hc *http.Client) error { return pages(hc) }

func pages(hc *http.Client) error { return tables(hc) }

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
