// Package levels is silent: a refusal lacks the methods of a network error.
package levels

import (
	"errors"
	"net"
	"net/http"
	"time"
)

type refused struct{}

func (refused) Error() string { return "refused" }

func refusal() error { return refused{} }

func isFinal(err error) bool {
	_, isNetwork := err.(net.Error)
	return !isNetwork
}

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
