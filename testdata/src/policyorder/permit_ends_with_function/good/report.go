// Package report is silent: the function that takes the permit has work of its own, and the permit ends with it.
package report

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

var pace = rate.NewLimiter(1, 5)

func announce(ctx context.Context, lines []string) error {
	if err := pace.Wait(ctx); err != nil {
		return err
	}
	for _, line := range lines {
		fmt.Println(line)
	}
	return nil
}

func Build(ctx context.Context, hc *http.Client, lines []string) error {
	if err := announce(ctx, lines); err != nil {
		return err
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
