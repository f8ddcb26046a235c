// Package users retries around a retry whose client may have either of two transports.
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
	return retry.Do(func() error { return get(client) }, retry.Attempts(4)) // want `4 × 3 = 12`
}
