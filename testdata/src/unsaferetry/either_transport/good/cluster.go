// Package cluster is silent: whichever transport it has, it repeats only a refusal.
package cluster

import (
	"errors"
	"net/http"
	"time"
)

type signer struct{ next http.RoundTripper }

func (s signer) RoundTrip(req *http.Request) (*http.Response, error) { return s.next.RoundTrip(req) }

func Create(signed bool) error {
	transport := http.DefaultTransport
	if signed {
		transport = signer{transport}
	}
	client := &http.Client{Transport: transport, Timeout: time.Minute}
	for range 3 {
		resp, err := client.Post("https://cluster.example.com/orders", "application/json", nil)
		if err != nil || resp.StatusCode != http.StatusTooManyRequests {
			return err
		}
		time.Sleep(time.Second)
	}
	return errors.New("throttled")
}
