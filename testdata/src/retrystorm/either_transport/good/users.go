// Package users is silent: only the inner one retries.
package users

import (
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

type agent struct{ next http.RoundTripper }

func (a agent) RoundTrip(req *http.Request) (*http.Response, error) { return a.next.RoundTrip(req) }

func get(client *http.Client) (err error) {
	for range 3 {
		if _, err = client.Get("https://forge.example.com/user"); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}

func User(named bool) error {
	client := &http.Client{Timeout: time.Minute}
	if named {
		client = &http.Client{Timeout: time.Minute, Transport: agent{http.DefaultTransport}}
	}
	return retry.Do(func() error { return get(client) }, retry.Attempts(1))
}
