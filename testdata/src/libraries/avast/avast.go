// Package avast uses avast/retry-go v4 and v5.
package avast

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
	retry5 "github.com/avast/retry-go/v5"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

func Endless() error {
	return retry.Do(ping, retry.Attempts(0)) // want "endlessretry: "
}

func Capped() error { return retry.Do(ping, retry.Attempts(3)) }

func Fixed() error {
	return retry5.New(retry5.DelayType(retry5.FixedDelay)).Do(ping) // want "nojitter: .*up to 10 times"
}

func Combined() error {
	return retry5.New(retry5.DelayType(retry5.CombineDelay(retry5.FixedDelay, retry5.RandomDelay))).Do(ping)
}

func WithoutJitter() error {
	return retry5.New(retry5.MaxJitter(0)).Do(ping) // want "nojitter: "
}

func stock() (int, error) {
	resp, err := client.Get("https://stock.example/items")
	switch {
	case err != nil:
		return 0, err
	case resp.StatusCode >= 500:
		return 0, errors.New(resp.Status)
	case resp.StatusCode >= 400:
		return 0, retry5.Unrecoverable(errors.New(resp.Status))
	}
	return int(resp.ContentLength), nil
}

func Marked() (int, error) { return retry5.NewWithData[int]().Do(stock) }

// RetryIf replaces the test for the mark.
func Unmarked() (int, error) {
	return retry5.NewWithData[int](retry5.RetryIf(func(err error) bool { return !errors.Is(err, context.Canceled) })).Do(stock) // want "blindretry: "
}

func StillMarked() (int, error) {
	return retry5.NewWithData[int](retry5.RetryIf(retry5.IsRecoverable)).Do(stock)
}
