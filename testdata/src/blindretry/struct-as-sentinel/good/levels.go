// Package levels is silent: two empty structs of one type are equal.
package levels

import (
	"errors"
	"net/http"
	"time"
)

type refused struct{}

func (refused) Error() string { return "refused" }

func refusal() error { return refused{} }

type other struct{ refused }

func isFinal(err error) bool { return errors.Is(err, refused{}) }

var client = &http.Client{Timeout: time.Second}

func fetch() error {
	resp, err := client.Get("https://stock.example.com/levels")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode >= 500:
		return errors.New(resp.Status)
	case resp.StatusCode >= 400:
		return refusal()
	}
	return nil
}

func Refresh() (err error) {
	for range 3 {
		if err = fetch(); err == nil || isFinal(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
