// Package rates is silent: the caller's dial function may give its connections a deadline.
package rates

import (
	"context"
	"net"
	"net/http"
)

type Dial = func(ctx context.Context, network, address string) (net.Conn, error)

func Today(dial Dial) (*http.Response, error) {
	client := &http.Client{Transport: &http.Transport{DialContext: dial}}
	return client.Get("https://rates.example.com/today")
}
